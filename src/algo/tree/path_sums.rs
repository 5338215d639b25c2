//! Sums of paths, from the sums up to the root. A vertex counts in those of its whole subtree, which is
//! one range of a Fenwick tree of differences.

use super::Tree;
use crate::algo::algebra::Number;
use crate::algo::bounds::checked;
use crate::algo::graph::headroom::{narrowed, summand};
use crate::algo::structures::Fenwick;
use std::ops::Range;

/// Sums a tree's paths while the integer values of its vertices change. Methods take O(log n).
///
/// # Panics
/// Each method, for a vertex out of range, or if a value or a path's sum does not fit `T`.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let tree = Tree::new(3, 0, [(0, 1), (0, 2)]);
/// let mut sums = PathSums::new(&tree, [5, 20, 300]);
/// sums.add(0, 1);
/// assert_eq!(sums.sum(1, 2), 326);
/// ```
#[doc(alias("path sum", "오일러 경로 테크닉", "경로 합"))]
#[derive(Clone, Debug)]
pub struct PathSums<'a, T, W = ()> {
    tree: &'a Tree<W>,
    /// Each value, beside the two ends of its subtree.
    vertices: Vec<(T, [u32; 2])>,
    differences: Fenwick<i64>,
    /// How much more may be added to those, in size, before one of their sums could overflow.
    room: u64,
    /// The differences of the amounts for which there was no room.
    wide_differences: Option<Fenwick<i128>>,
}

impl<'a, T: Number<Wide = i128>, W: Copy> PathSums<'a, T, W> {
    /// Builds the sums from each vertex's value, in O(n).
    ///
    /// # Panics
    /// Unless there is one for each.
    #[track_caller]
    pub fn new(tree: &'a Tree<W>, values: impl IntoIterator<Item = T>) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        assert!(values.len() == tree.len(), "there is not one value for each vertex");
        let (mut vertices, mut differences) =
            (Vec::with_capacity(tree.len()), vec![0; tree.len() + 1]);
        let (mut room, mut large) = (i64::MAX as u64 / 4, Vec::new());
        for (vertex, value) in values.into_iter().enumerate() {
            let Range { start, end } = tree.subtree(vertex);
            vertices.push((value, [start as u32, end as u32]));
            if let Some(value) = within(&mut room, summand(value)) {
                differences[start] += value;
                differences[end] -= value;
            } else {
                large.push(vertex);
            }
        }
        let differences = Fenwick::new(differences);
        let mut sums = PathSums { tree, vertices, differences, room, wide_differences: None };
        for vertex in large {
            sums.spread(vertex, sums.vertices[vertex].0);
        }
        sums
    }

    /// Adds `amount` to a vertex's value.
    #[track_caller]
    pub fn add(&mut self, vertex: usize, amount: T) {
        let value = &mut self.vertices[checked(vertex, self.tree.len())].0;
        *value = value.plus(amount);
        self.spread(vertex, amount);
    }

    /// Adds an amount to the sums from the root to all of a vertex's subtree.
    #[track_caller]
    fn spread(&mut self, vertex: usize, amount: T) {
        let (amount, [start, end]) =
            (summand(amount), self.vertices[vertex].1.map(|at| at as usize));
        if let Some(amount) = within(&mut self.room, amount) {
            self.differences.add(start, amount);
            self.differences.add(end, -amount);
        } else {
            let wide =
                self.wide_differences.get_or_insert_with(|| Fenwick::zeros(self.tree.len() + 1));
            wide.add(start, amount);
            wide.add(end, -amount);
        }
    }

    /// The sum of the path between two vertices, both included.
    #[track_caller]
    pub fn sum(&self, a: usize, b: usize) -> T {
        let (a, b) = (self.position(a), self.position(b));
        let top = self.tree.meeting(a, b);
        let from_root = |position| self.differences.sum(..=position);
        let mut sum = (from_root(a) + from_root(b) - 2 * from_root(top)) as i128;
        if let Some(wide) = &self.wide_differences {
            sum += wide.sum(..=a) + wide.sum(..=b) - 2 * wide.sum(..=top);
        }
        narrowed(sum + self.vertices[self.tree.order()[top]].0.to_wide())
    }

    #[track_caller]
    fn position(&self, vertex: usize) -> usize {
        self.vertices[checked(vertex, self.vertices.len())].1[0] as usize
    }
}

/// Takes an amount's size from `room`, if there is enough.
fn within(room: &mut u64, amount: i128) -> Option<i64> {
    let amount = i64::try_from(amount).ok()?;
    *room = room.checked_sub(amount.unsigned_abs())?;
    Some(amount)
}
