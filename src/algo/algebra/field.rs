//! Values that divide, which is what Gaussian elimination needs.

use super::{Additive, Echelon, Goal, Semiring};
use std::ops::Div;

/// A [`Semiring`] that subtracts and divides: `f64`, a `Fraction`, or a [`Mod`](crate::algo::Mod) of a prime.
pub trait Field: Additive + Semiring + PartialEq + Div<Output = Self> {
    /// How good a pivot this is; 0 for zero.
    fn pivot_size(self) -> f64;

    /// Takes `times` another row from `row`, as far as both go.
    fn subtract_multiple(row: &mut [Self], other: &[Self], times: Self) {
        for (value, &other) in row.iter_mut().zip(other) {
            *value = *value - times * other;
        }
    }

    /// Reduces rows whose first `cols` columns are a matrix.
    #[doc(hidden)]
    #[track_caller]
    fn echelon(rows: Vec<Vec<Self>>, cols: usize, goal: Goal) -> Echelon<Self> {
        Echelon::new(rows, cols, goal)
    }
}
