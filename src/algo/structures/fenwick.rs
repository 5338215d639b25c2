//! Fenwick tree. Cell `i` holds the sum of the values from `i & (i + 1)` to `i`, so a prefix is a few
//! cells, and a value is in a few.

use crate::algo::algebra::Additive;
use crate::algo::bounds::{checked, ends};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// Sums of ranges while values change. Methods take O(log n).
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// let mut sums: ricochet::algo::Fenwick<i64> = [3, 1, 4, 1].into_iter().collect();
/// sums.add(1, 10);
/// assert_eq!(sums.sum(1..=2), 15);
/// assert_eq!(sums.longest_prefix(|sum| sum <= 14), 2);
/// ```
#[doc(alias("Fenwick tree", "binary indexed tree", "BIT", "펜윅 트리"))]
#[derive(Clone)]
pub struct Fenwick<T> {
    cells: Vec<T>,
}

impl<T: Additive> Fenwick<T> {
    /// `n` zeros, in O(n).
    pub fn zeros(n: usize) -> Self {
        Fenwick { cells: vec![T::default(); n] }
    }

    /// The given values, in O(n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut cells: Vec<T> = values.into_iter().collect();
        for at in 0..cells.len() {
            let above = at | (at + 1);
            if above < cells.len() {
                cells[above] = cells[above] + cells[at];
            }
        }
        Fenwick { cells }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds `amount` to one value.
    #[track_caller]
    pub fn add(&mut self, at: usize, amount: T) {
        self.change(at, |cell| cell + amount);
    }

    /// Takes `amount` from one value; unsigned types need this.
    #[track_caller]
    pub fn subtract(&mut self, at: usize, amount: T) {
        self.change(at, |cell| cell - amount);
    }

    /// The value at one position.
    #[track_caller]
    pub fn get(&self, at: usize) -> T {
        self.sum(at..=at)
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: T) {
        let old = self.sum(at..=at);
        self.change(at, |cell| cell - old + value);
    }

    /// The sum of a range.
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let (start, end) = ends(range, self.cells.len());
        self.prefix(end) - self.prefix(start)
    }

    /// The length of the longest prefix whose sum `fits`, which must hold up to some length and no
    /// further. Over counts, `|sum| sum <= k` finds the item of rank `k`. The sum of all
    /// values must fit the type.
    pub fn longest_prefix(&self, mut fits: impl FnMut(T) -> bool) -> usize {
        let (mut end, mut sum) = (0, T::default());
        let mut step = self.cells.len().next_power_of_two();
        while step > 0 {
            if end + step <= self.cells.len() && fits(sum + self.cells[end + step - 1]) {
                end += step;
                sum = sum + self.cells[end - 1];
            }
            step /= 2;
        }
        end
    }

    #[track_caller]
    fn change(&mut self, mut at: usize, change: impl Fn(T) -> T) {
        checked(at, self.cells.len());
        while at < self.cells.len() {
            self.cells[at] = change(self.cells[at]);
            at |= at + 1;
        }
    }

    fn prefix(&self, mut end: usize) -> T {
        let mut sum = T::default();
        while end > 0 {
            sum = sum + self.cells[end - 1];
            end &= end - 1;
        }
        sum
    }
}

impl<T: Additive> std::iter::FromIterator<T> for Fenwick<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self::new(values)
    }
}

impl<T: Additive + Debug> Debug for Fenwick<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.cells.len()).map(|at| self.sum(at..=at))).finish()
    }
}
