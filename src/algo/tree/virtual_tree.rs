//! The virtual tree. In the tour's order, the ancestors of neighbours are all the branching points that
//! some vertices have.

use super::Tree;

impl<W: Copy> Tree<W> {
    /// The given vertices and their common ancestors, in the tour's order, each with the index of its parent
    /// in this same list. The first is the root, and has none. O(k log k).
    ///
    /// ```
    /// let tree = ricochet::algo::Tree::new(5, 0, [(0, 1), (1, 2), (2, 3), (1, 4)]);
    /// assert_eq!(tree.virtual_tree([4, 3]), [(1, None), (3, Some(0)), (4, Some(0))]);
    /// ```
    #[doc(alias("auxiliary tree", "tree compression", "트리 압축"))]
    #[track_caller]
    pub fn virtual_tree(
        &self,
        vertices: impl IntoIterator<Item = usize>,
    ) -> Vec<(usize, Option<usize>)> {
        let mut positions = Vec::new();
        for vertex in vertices {
            positions.push(self.position_of(vertex));
        }
        let meeting = |a: usize, b: usize| self.position_of(self.lca(self.tour[a], self.tour[b]));
        positions.sort_unstable();
        for at in 1..positions.len() {
            positions.push(meeting(positions[at - 1], positions[at]));
        }
        positions.sort_unstable();
        positions.dedup();
        let parent = |at: usize| {
            positions.binary_search(&meeting(positions[at.checked_sub(1)?], positions[at])).ok()
        };
        (0..positions.len()).map(|at| (self.tour[positions[at]], parent(at))).collect()
    }
}
