//! Difference arrays. Adding to a range changes only the steps at its ends; prefix sums then give the values.

use crate::algo::algebra::Additive;
use crate::algo::bounds::ends;
use std::ops::RangeBounds;

/// `n` zeros, to whose ranges amounts are added before any is read. The steps may be negative, so
/// `T` is signed, or a [`Mod`](crate::algo::Mod).
///
/// ```
/// let mut guests = ricochet::algo::Differences::zeros(4);
/// guests.add(..3, 1);
/// guests.add(2.., 10);
/// assert_eq!(guests.into_values(), [1, 1, 11, 10]);
/// ```
#[doc(alias("imos", "difference array", "차분 배열 트릭", "누적 합"))]
#[derive(Clone, Debug)]
pub struct Differences<T>(Vec<T>);

impl<T: Additive> Differences<T> {
    /// Makes `n` zeros, in O(n).
    pub fn zeros(n: usize) -> Self {
        Differences(vec![T::default(); n + 1])
    }

    /// Adds `amount` to every value of a range, in O(1).
    ///
    /// # Panics
    /// Out of range.
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: T) {
        let (start, end) = ends(range, self.0.len() - 1);
        self.0[start] = self.0[start] + amount;
        self.0[end] = self.0[end] - amount;
    }

    /// Gives the values, in O(n).
    pub fn into_values(mut self) -> Vec<T> {
        self.0.pop();
        for at in 1..self.0.len() {
            self.0[at] = self.0[at] + self.0[at - 1];
        }
        self.0
    }
}

/// A table of zeros, to whose rectangles amounts are added before any is read. See [`Differences`].
///
/// ```
/// let mut sheets = ricochet::algo::Differences2d::zeros(2, 2);
/// sheets.add(.., 1.., 5);
/// assert_eq!(sheets.into_values(), [[0, 5], [0, 5]]);
/// ```
#[doc(alias("2D imos", "2D difference array", "차분 배열 트릭"))]
#[derive(Clone, Debug)]
pub struct Differences2d<T>(Vec<Differences<T>>);

impl<T: Additive> Differences2d<T> {
    /// Makes a table of zeros, in O(cells).
    pub fn zeros(rows: usize, cols: usize) -> Self {
        Differences2d(vec![Differences::zeros(cols); rows + 1])
    }

    /// Adds `amount` to every cell of a rectangle, in O(1).
    ///
    /// # Panics
    /// Out of range.
    #[track_caller]
    pub fn add(&mut self, rows: impl RangeBounds<usize>, cols: impl RangeBounds<usize>, amount: T) {
        let (top, bottom) = ends(rows, self.0.len() - 1);
        let cols = (cols.start_bound().cloned(), cols.end_bound().cloned());
        self.0[top].add(cols, amount);
        self.0[bottom].add(cols, T::default() - amount);
    }

    /// The rows, in O(cells).
    pub fn into_values(mut self) -> Vec<Vec<T>> {
        self.0.pop();
        let mut rows: Vec<Vec<T>> = Vec::new();
        for steps in self.0 {
            let mut row = steps.into_values();
            for (value, &above) in row.iter_mut().zip(rows.last().into_iter().flatten()) {
                *value = *value + above;
            }
            rows.push(row);
        }
        rows
    }
}
