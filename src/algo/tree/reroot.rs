//! Rerooting. A vertex's answer combines what reaches it from each neighbour. One pass up finds what
//! comes from below; one pass down gives each child all the rest, from a prefix and a suffix.

use super::rooted::Node;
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
        // All is kept by position in the tour, where a parent is near its children in memory.
        let edge_above = |&vertex: &usize| {
            let Node { parent, edge, .. } = self.nodes[vertex];
            (self.places[parent as usize].position, self.weights[edge as usize])
        };
        let edges = Vec::from_iter(self.tour[1..].iter().map(edge_above));
        let branch = |merged, at: usize, weight| lift(finish(merged, self.tour[at]), weight);
        // What comes from below. On the way down it becomes what comes from above, and then also from the
        // children that have been passed.
        let mut merged = vec![identity.clone(); self.len()];
        // Each vertex as a branch of its parent, and its later siblings merged.
        let mut as_branch = Vec::with_capacity(edges.len());
        for at in (1..self.len()).rev() {
            let (parent, weight) = (edges[at - 1].0 as usize, edges[at - 1].1);
            let (own, later) = (branch(merged[at].clone(), at, weight), merged[parent].clone());
            merged[parent] = merge(own.clone(), later.clone());
            as_branch.push((own, later));
        }
        merged[0] = identity;
        for (at, (own, later)) in (1..).zip(as_branch.into_iter().rev()) {
            let (parent, weight) = (edges[at - 1].0 as usize, edges[at - 1].1);
            merged[at] = branch(merge(merged[parent].clone(), later), parent, weight);
            merged[parent] = merge(merged[parent].clone(), own);
        }
        let answer = |vertex| finish(merged[self.position_of(vertex)].clone(), vertex);
        (0..self.len()).map(answer).collect()
    }
}
