//! A segment tree over the heavy-light order, with each node combined both ways, since a path goes up
//! before it goes down.

use super::Tree;
use crate::algo::structures::SegmentTree;
use std::fmt::{self, Debug};

/// Combines a tree's paths and subtrees while the values of its vertices change.
///
/// # Panics
/// Each method, for a vertex out of range.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let tree = Tree::new(3, 0, [(0, 1), (0, 2)]);
/// let mut words = PathTree::new(&tree, ["a", "b", "c"].map(String::from), String::new(), |x, y| x + &y);
/// words.set(0, "-".into());
/// assert_eq!(words.query(2, 1), "c-b");
/// ```
#[doc(alias("heavy-light decomposition", "HLD"))]
#[derive(Clone)]
pub struct PathTree<'a, T, F = fn(T, T) -> T, W = ()> {
    tree: &'a Tree<W>,
    downward: SegmentTree<T, F>,
    /// The positions in reverse.
    upward: SegmentTree<T, F>,
}

impl<'a, T: Clone, F: Fn(T, T) -> T + Clone, W: Copy> PathTree<'a, T, F, W> {
    /// From each vertex's value, in O(n). `combine` is associative but need not commute, and `identity` changes
    /// nothing in it.
    ///
    /// # Panics
    /// Unless there is a value for each vertex.
    #[track_caller]
    pub fn new(
        tree: &'a Tree<W>,
        values: impl IntoIterator<Item = T>,
        identity: T,
        combine: F,
    ) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        assert!(values.len() == tree.len(), "there is not one value for each vertex");
        let values: Vec<T> = tree.order().iter().map(|&vertex| values[vertex].clone()).collect();
        let upward =
            SegmentTree::new(values.iter().rev().cloned(), identity.clone(), combine.clone());
        PathTree { tree, downward: SegmentTree::new(values, identity, combine), upward }
    }

    /// A vertex's value, in O(1).
    #[track_caller]
    pub fn get(&self, vertex: usize) -> T {
        self.downward.get(self.tree.position_of(vertex))
    }

    /// Replaces a vertex's value, in O(log n).
    #[track_caller]
    pub fn set(&mut self, vertex: usize, value: T) {
        let position = self.tree.position_of(vertex);
        self.upward.set(self.tree.len() - 1 - position, value.clone());
        self.downward.set(position, value);
    }

    /// The values along the path from `from` to `to`, both included, combined. O(log² n).
    #[track_caller]
    pub fn query(&self, from: usize, to: usize) -> T {
        let (n, down) = (self.tree.len(), &self.downward);
        let (mut head, mut tail) = (down.query(..0), down.query(..0));
        let top = self.tree.climb(from, to, |side, range| {
            if side == 0 {
                head = down.merge(&head, &self.upward.query(n - range.end..n - range.start));
            } else {
                tail = down.merge(&down.query(range), &tail);
            }
        });
        down.merge(&down.merge(&head, &down.get(top)), &tail)
    }

    /// The values of a vertex and all below it, combined in the tour's order. O(log n).
    #[track_caller]
    pub fn query_subtree(&self, vertex: usize) -> T {
        self.downward.query(self.tree.subtree(vertex))
    }
}

impl<T: Clone + Debug, F: Fn(T, T) -> T + Clone, W: Copy> Debug for PathTree<'_, T, F, W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.tree.len()).map(|vertex| self.get(vertex))).finish()
    }
}
