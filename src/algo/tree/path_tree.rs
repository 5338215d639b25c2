//! A segment tree over the heavy-light order, with each node combined both ways, since a path goes up
//! before it goes down.

use super::Tree;
use crate::algo::bounds::checked;
use crate::algo::structures::SegmentTree;
use std::fmt::{self, Debug};

/// Combines a tree's paths and subtrees while the values of its vertices change, or else those of its edges.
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
#[doc(alias("heavy-light decomposition", "HLD", "Heavy-light 분할"))]
#[derive(Clone)]
pub struct PathTree<'a, T, F = fn(T, T) -> T, W = ()> {
    tree: &'a Tree<W>,
    downward: SegmentTree<T, F>,
    /// The positions in reverse.
    upward: SegmentTree<T, F>,
    /// Where the values are on the edges, each one's position.
    edge_positions: Option<Vec<usize>>,
}

impl<'a, T: Clone, F: Fn(T, T) -> T + Clone, W: Copy> PathTree<'a, T, F, W> {
    /// Builds the structure from each vertex's value, in O(n). `combine` is associative but need not commute,
    /// and `identity` changes nothing in it.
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
        let values = tree.order().iter().map(|&vertex| values[vertex].clone()).collect();
        Self::from_tour(tree, values, identity, combine)
    }

    /// Does as [`new`](Self::new), with a value for each edge, in the order that the tree was given them. Then `get`
    /// and `set` take an edge's index, and a query combines edges.
    ///
    /// ```
    /// use ricochet::algo::prelude::*;
    ///
    /// let tree = Tree::new(3, 0, [(0, 1), (0, 2)]);
    /// let mut heaviest = PathTree::on_edges(&tree, [5, 7], 0, i32::max);
    /// heaviest.set(1, 2);
    /// assert_eq!((heaviest.query(1, 2), heaviest.query(2, 0)), (5, 2));
    /// ```
    #[doc(alias("edge queries on a path", "Heavy-light 분할"))]
    #[track_caller]
    pub fn on_edges(
        tree: &'a Tree<W>,
        values: impl IntoIterator<Item = T>,
        identity: T,
        combine: F,
    ) -> Self {
        let (values, positions) = (Vec::from_iter(values), tree.edge_positions());
        assert!(values.len() == positions.len(), "there is not one value for each edge");
        let mut in_tour = vec![identity.clone(); tree.len()];
        for (value, &position) in values.into_iter().zip(&positions) {
            in_tour[position] = value;
        }
        PathTree {
            edge_positions: Some(positions),
            ..Self::from_tour(tree, in_tour, identity, combine)
        }
    }

    fn from_tour(tree: &'a Tree<W>, values: Vec<T>, identity: T, combine: F) -> Self {
        let upward =
            SegmentTree::new(values.iter().rev().cloned(), identity.clone(), combine.clone());
        PathTree {
            tree,
            downward: SegmentTree::new(values, identity, combine),
            upward,
            edge_positions: None,
        }
    }

    /// Gives the value of a vertex or an edge, in O(1).
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.downward.get(self.position(index))
    }

    /// Replaces the value of a vertex or an edge, in O(log n).
    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        let position = self.position(index);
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
        if self.edge_positions.is_none() {
            head = down.merge(&head, &down.get(top));
        }
        down.merge(&head, &tail)
    }

    /// The values of a vertex and all below it, combined in the tour's order. O(log n).
    #[track_caller]
    pub fn query_subtree(&self, vertex: usize) -> T {
        let subtree = self.tree.subtree(vertex);
        // The edge at a vertex's own position leads up, out of its subtree.
        self.downward.query(subtree.start + self.edge_positions.is_some() as usize..subtree.end)
    }

    #[track_caller]
    fn position(&self, index: usize) -> usize {
        match &self.edge_positions {
            Some(positions) => positions[checked(index, positions.len())],
            None => self.tree.position_of(index),
        }
    }
}

impl<T: Clone + Debug, F: Fn(T, T) -> T + Clone, W: Copy> Debug for PathTree<'_, T, F, W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let count = self.edge_positions.as_ref().map_or(self.tree.len(), Vec::len);
        formatter.debug_list().entries((0..count).map(|index| self.get(index))).finish()
    }
}
