//! Common ancestors in constant time. Between two positions of the tour, the vertex with the earliest
//! parent is a child of their common ancestor.

use super::Tree;
use crate::algo::structures::Blocks;

impl<W: Copy> Tree<W> {
    /// The lowest common ancestor. O(1), after O(n) at the first call.
    ///
    /// ```
    /// let tree = ricochet::algo::Tree::new(4, 0, [(0, 1), (1, 2), (1, 3)]);
    /// assert_eq!((tree.lca(2, 3), tree.distance(2, 3)), (1, 2));
    /// ```
    #[doc(alias("lowest common ancestor", "최소 공통 조상"))]
    #[track_caller]
    #[inline]
    pub fn lca(&self, a: usize, b: usize) -> usize {
        self.tour[self.meeting(self.position_of(a), self.position_of(b))]
    }

    /// The number of edges between two vertices, at the cost of an [`lca`](Self::lca).
    #[track_caller]
    pub fn distance(&self, a: usize, b: usize) -> usize {
        self.depth(a) + self.depth(b) - 2 * self.depth(self.lca(a, b))
    }

    /// As [`lca`](Self::lca), in positions.
    #[inline]
    pub(super) fn meeting(&self, a: usize, b: usize) -> usize {
        if a == b {
            return a;
        }
        let parents = self.parent_positions.get_or_init(|| {
            let mut parents = vec![0; self.nodes.len()];
            for (node, place) in self.nodes.iter().zip(&self.places) {
                parents[place.position as usize] = self.places[node.parent as usize].position;
            }
            Blocks::new(parents, u32::min)
        });
        parents.query(a.min(b) + 1, a.max(b), u32::min) as usize
    }
}
