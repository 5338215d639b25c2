//! The heaviest and the lightest edge of a path. A path is O(log n) ranges of the tour, and a sparse table has the
//! best edge of any range.

use super::Tree;
use crate::algo::structures::Blocks;

impl<W: Copy + PartialOrd> Tree<W> {
    /// Finds the index and the weight of the heaviest edge between two vertices, or `None` if they are one. On ties
    /// it is the last of those edges as they were given. O(log n), after O(n) at the first call.
    ///
    /// ```
    /// let tree = ricochet::algo::Tree::new(4, 0, [(0, 1, 5), (0, 2, 7), (2, 3, 1)]);
    /// assert_eq!((tree.heaviest_edge(1, 3), tree.lightest_edge(1, 3)), (Some((1, 7)), Some((2, 1))));
    /// assert_eq!(tree.heaviest_edge(2, 2), None);
    /// ```
    #[doc(alias(
        "path maximum",
        "maximum edge on a path",
        "bottleneck edge",
        "second MST",
        "경로 최댓값"
    ))]
    #[track_caller]
    pub fn heaviest_edge(&self, a: usize, b: usize) -> Option<(usize, W)> {
        self.best_edge(a, b, &self.heaviest_edges, |x, y| if y > x { y } else { x })
    }

    /// Does as [`heaviest_edge`](Self::heaviest_edge), for the lightest. On ties it is the first.
    #[doc(alias("path minimum", "minimum edge on a path", "경로 최솟값"))]
    #[track_caller]
    pub fn lightest_edge(&self, a: usize, b: usize) -> Option<(usize, W)> {
        self.best_edge(a, b, &self.lightest_edges, |x, y| if y < x { y } else { x })
    }

    #[track_caller]
    fn best_edge(
        &self,
        a: usize,
        b: usize,
        table: &std::sync::OnceLock<Blocks<(W, u32)>>,
        better: impl Fn((W, u32), (W, u32)) -> (W, u32) + Copy,
    ) -> Option<(usize, W)> {
        let mut best = None;
        self.climb(a, b, |_, range| {
            // The root has no edge, so the table starts at position 1.
            let table = table.get_or_init(|| {
                let edges = self.tour.iter().filter_map(|&vertex| self.parent_edge(vertex));
                Blocks::new(edges.map(|(edge, weight)| (weight, edge as u32)).collect(), better)
            });
            let found = table.query(range.start - 1, range.end - 2, better);
            best = Some(best.map_or(found, |best| better(best, found)));
        });
        best.map(|(weight, edge)| (edge as usize, weight))
    }
}
