//! Sums of paths, from the sums up to the root. A vertex counts in those of its whole subtree, which is
//! one range of a Fenwick tree of differences.

use super::Tree;
use crate::algo::{Additive, Fenwick};

/// Sums of a tree's paths while the values of its vertices change. Methods take O(log n). Differences occur
/// on the way, so `T` is signed or a `Mod`.
///
/// # Panics
/// Each method, for a vertex out of range.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let tree = Tree::new(3, 0, [(0, 1), (0, 2)]);
/// let mut sums = PathSums::new(&tree, [5, 20, 300]);
/// sums.add(0, 1);
/// assert_eq!(sums.sum(1, 2), 326);
/// ```
#[derive(Clone, Debug)]
pub struct PathSums<'a, T: Additive, W = ()> {
    tree: &'a Tree<W>,
    /// By position.
    values: Vec<T>,
    differences: Fenwick<T>,
}

impl<'a, T: Additive, W: Copy> PathSums<'a, T, W> {
    /// From each vertex's value, in O(n).
    ///
    /// # Panics
    /// Unless there is one for each.
    #[track_caller]
    pub fn new(tree: &'a Tree<W>, values: impl IntoIterator<Item = T>) -> Self {
        let values = tree.by_position(values);
        let mut differences = values.clone();
        differences.push(T::default());
        for (&vertex, &value) in tree.order().iter().zip(&values) {
            let end = tree.subtree(vertex).end;
            differences[end] = differences[end] - value;
        }
        PathSums { tree, values, differences: Fenwick::new(differences) }
    }

    /// Adds `amount` to a vertex's value.
    #[track_caller]
    pub fn add(&mut self, vertex: usize, amount: T) {
        let below = self.tree.subtree(vertex);
        self.values[below.start] = self.values[below.start] + amount;
        self.differences.add(below.start, amount);
        self.differences.subtract(below.end, amount);
    }

    /// The sum of the path between two vertices, both included.
    #[track_caller]
    pub fn sum(&self, a: usize, b: usize) -> T {
        let (a, b) = (self.tree.position_of(a), self.tree.position_of(b));
        let top = self.tree.meeting(a, b);
        let from_root = |position| self.differences.sum(..=position);
        let shared = from_root(top);
        (from_root(a) - shared) + (from_root(b) - shared) + self.values[top]
    }
}
