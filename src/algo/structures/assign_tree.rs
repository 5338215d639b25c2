//! Range assignment under any operation. The sequence is runs of equal values, and a segment tree has
//! each run's power at its start. An assignment makes three runs at most, and pays for those it erases.

use super::{BitTree, SegmentTree};
use crate::algo::algebra::power;
use crate::algo::bounds::{checked, ends};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// Combines any range while ranges are filled with one value. Methods take amortised O(log n). A
/// [`LazyTree`](super::LazyTree) would need a power at each node, and so O(log² n).
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// let mut products = ricochet::algo::prelude::AssignTree::new([5, 1, 1, 7], 1, |a, b| a * b);
/// products.assign(..3, 2);
/// assert_eq!(products.query(1..), 28);
/// ```
#[doc(alias("range set"))]
#[derive(Clone)]
pub struct AssignTree<T, F = fn(T, T) -> T> {
    /// Right only where a run starts.
    values: Vec<T>,
    /// The length is one too.
    starts: BitTree,
    powers: SegmentTree<T, F>,
}

impl<T: Clone, F: Fn(T, T) -> T> AssignTree<T, F> {
    /// O(n). `combine` is associative but need not commute, and `identity` changes nothing in it.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let mut starts = BitTree::new(values.len() + 1);
        for at in 0..=values.len() {
            starts.insert(at);
        }
        AssignTree { powers: SegmentTree::new(values.clone(), identity, combine), values, starts }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// One value.
    #[track_caller]
    pub fn get(&self, at: usize) -> T {
        self.values[self.start_of(checked(at, self.len()))].clone()
    }

    /// Fills a range with `value`.
    #[track_caller]
    pub fn assign(&mut self, range: impl RangeBounds<usize>, value: T) {
        let (start, end) = ends(range, self.len());
        if start == end {
            return;
        }
        if !self.starts.contains(end) {
            self.make_run(end, self.next_start(end), self.get(end));
        }
        let before = self.start_of(start);
        if before < start {
            self.make_run(before, start, self.get(before));
        }
        let mut inner = self.next_start(start + 1);
        while inner < end {
            self.starts.remove(inner);
            self.powers.set(inner, self.powers.identity.clone());
            inner = self.next_start(inner);
        }
        self.make_run(start, end, value);
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> T {
        let (start, end) = ends(range, self.len());
        let first = self.next_start(start).min(end);
        let last = self.start_of(end).max(first);
        let head =
            self.powers.merge(&self.part_of_run(start, first), &self.powers.query(first..last));
        self.powers.merge(&head, &self.part_of_run(last, end))
    }

    fn start_of(&self, at: usize) -> usize {
        self.starts.at_most(at).unwrap()
    }

    fn next_start(&self, at: usize) -> usize {
        self.starts.at_least(at).unwrap()
    }

    fn make_run(&mut self, start: usize, end: usize, value: T) {
        self.starts.insert(start);
        self.values[start] = value;
        self.powers.set(start, self.part_of_run(start, end));
    }

    fn part_of_run(&self, start: usize, end: usize) -> T {
        let identity = self.powers.identity.clone();
        if start == end {
            return identity;
        }
        power(&self.get(start), end - start, identity, |a, b| self.powers.merge(a, b))
    }
}

impl<T: Clone + Debug, F: Fn(T, T) -> T> Debug for AssignTree<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len()).map(|at| self.get(at))).finish()
    }
}
