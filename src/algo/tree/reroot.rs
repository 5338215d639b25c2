//! Rerooting. A vertex's answer combines what reaches it from each neighbour. One pass up finds what
//! comes from below; one pass down gives each child all the rest, from a prefix and a suffix.

use super::Tree;

impl<W: Copy> Tree<W> {
    /// A tree DP's answer for each vertex as the root. O(n).
    ///
    /// `finish(merged, vertex)` makes a subtree's value from its branches, which `merge` combines in any
    /// order, starting from `identity`. `lift(value, weight)` makes that a branch of the next vertex.
    ///
    /// ```
    /// // The distance from each vertex to the farthest.
    /// let tree = ricochet::algo::Tree::new(3, 0, [(0, 1, 5), (1, 2, 7)]);
    /// let farthest = tree.reroot(0, i64::max, |far, _vertex| far, |far, length| far + length);
    /// assert_eq!(farthest, [12, 7, 12]);
    /// ```
    #[doc(alias("rerooting DP", "all-directions tree DP"))]
    #[doc(alias("트리에서의 전방향 다이나믹 프로그래밍"))]
    pub fn reroot<T: Clone>(
        &self,
        identity: T,
        merge: impl Fn(T, T) -> T,
        finish: impl Fn(T, usize) -> T,
        lift: impl Fn(T, W) -> T,
    ) -> Vec<T> {
        let branch = |merged, vertex, child| {
            lift(finish(merged, vertex), self.parent_edge(child).unwrap().1)
        };
        let mut below = vec![identity.clone(); self.len()];
        // Each vertex as a branch of its parent, and its later siblings merged.
        let mut as_branch = vec![(identity.clone(), identity.clone()); self.len()];
        for &vertex in self.order()[1..].iter().rev() {
            let parent = self.nodes[vertex].parent as usize;
            as_branch[vertex] =
                (branch(below[vertex].clone(), vertex, vertex), below[parent].clone());
            below[parent] = merge(as_branch[vertex].0.clone(), below[parent].clone());
        }
        // What comes from above, and then also from the children that have been passed.
        let mut so_far = vec![identity; self.len()];
        for &vertex in &self.order()[1..] {
            let (parent, (own, later)) =
                (self.nodes[vertex].parent as usize, as_branch[vertex].clone());
            so_far[vertex] = branch(merge(so_far[parent].clone(), later), parent, vertex);
            so_far[parent] = merge(so_far[parent].clone(), own);
        }
        so_far.into_iter().enumerate().map(|(vertex, all)| finish(all, vertex)).collect()
    }
}
