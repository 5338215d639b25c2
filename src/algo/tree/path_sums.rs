//! Sums of paths, from the sums up to the root. A vertex counts in those of its whole subtree, which is
//! one range of a Fenwick tree of differences.

use super::Tree;
use crate::algo::algebra::Additive;
use crate::algo::bounds::checked;
use crate::algo::structures::Fenwick;
use std::ops::Range;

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
    /// Each value, beside the two ends of its subtree.
    vertices: Vec<(T, [u32; 2])>,
    differences: Fenwick<T>,
}

impl<'a, T: Additive, W: Copy> PathSums<'a, T, W> {
    /// From each vertex's value, in O(n).
    ///
    /// # Panics
    /// Unless there is one for each.
    #[track_caller]
    pub fn new(tree: &'a Tree<W>, values: impl IntoIterator<Item = T>) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        assert!(values.len() == tree.len(), "there is not one value for each vertex");
        let (mut vertices, mut differences) =
            (Vec::with_capacity(tree.len()), vec![T::default(); tree.len() + 1]);
        for (vertex, value) in values.into_iter().enumerate() {
            let Range { start, end } = tree.subtree(vertex);
            (differences[start], differences[end]) =
                (differences[start] + value, differences[end] - value);
            vertices.push((value, [start as u32, end as u32]));
        }
        PathSums { tree, vertices, differences: Fenwick::new(differences) }
    }

    /// Adds `amount` to a vertex's value.
    #[track_caller]
    pub fn add(&mut self, vertex: usize, amount: T) {
        let (value, [start, end]) = &mut self.vertices[checked(vertex, self.tree.len())];
        *value = *value + amount;
        self.differences.add(*start as usize, amount);
        self.differences.subtract(*end as usize, amount);
    }

    /// The sum of the path between two vertices, both included.
    #[track_caller]
    pub fn sum(&self, a: usize, b: usize) -> T {
        let (a, b) = (self.position(a), self.position(b));
        let top = self.tree.meeting(a, b);
        let from_root = |position| self.differences.sum(..=position);
        let shared = from_root(top);
        (from_root(a) - shared) + (from_root(b) - shared) + self.vertices[self.tree.order()[top]].0
    }

    #[track_caller]
    fn position(&self, vertex: usize) -> usize {
        self.vertices[checked(vertex, self.vertices.len())].1[0] as usize
    }
}
