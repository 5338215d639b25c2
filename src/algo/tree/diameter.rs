//! A tree's diameter. A longest path turns at some vertex, where it joins the two longest ways down.

use super::Tree;
use crate::algo::algebra::Weight;

impl<W: Copy> Tree<W> {
    /// The most edges on any path, and that path's ends. O(n).
    ///
    /// ```
    /// let tree = ricochet::algo::Tree::new(4, 0, [(0, 1, 9), (0, 2, 1), (2, 3, 1)]);
    /// assert_eq!((tree.diameter().0, tree.weighted_diameter().0), (3, 11));
    /// ```
    #[doc(alias("longest path", "트리의 지름"))]
    pub fn diameter(&self) -> (usize, usize, usize) {
        self.longest_path(|_| 1)
    }

    /// The greatest weight of any path, and that path's ends. Weights may be negative, and a path may be
    /// one vertex. O(n).
    ///
    /// # Panics
    /// If that weight does not fit `W`.
    #[doc(alias("트리의 지름"))]
    #[track_caller]
    pub fn weighted_diameter(&self) -> (W, usize, usize)
    where
        W: Weight,
    {
        self.longest_path(|weight| weight)
    }

    #[track_caller]
    fn longest_path<L: Weight>(&self, length: impl Fn(W) -> L) -> (L, usize, usize) {
        let mut deepest: Vec<_> =
            (0..self.tour.len()).map(|vertex| (L::default(), vertex)).collect();
        let mut best = (L::default(), 0, 0);
        for &vertex in self.tour.iter().rev() {
            let Some((_, weight)) = self.parent_edge(vertex) else { break };
            let (way, end) = (deepest[vertex].0.plus(length(weight)), deepest[vertex].1);
            let other = &mut deepest[self.nodes[vertex].parent as usize];
            if way.plus(other.0) > best.0 {
                best = (way.plus(other.0), other.1, end);
            }
            if way > other.0 {
                *other = (way, end);
            }
        }
        best
    }
}
