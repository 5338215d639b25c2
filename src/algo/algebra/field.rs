//! Values that divide, which is what Gaussian elimination needs.

use super::{Additive, Semiring};
use std::ops::Div;

/// A [`Semiring`] that subtracts and divides: `f64`, a `Fraction`, or a [`Mod`](crate::algo::Mod) of a prime.
pub trait Field: Additive + Semiring + Div<Output = Self> {
    /// The share of its largest term below which a difference counts as zero; 0 in an exact field.
    const ROUNDING: f64 = 0.0;

    /// How good a pivot this is; 0 for zero.
    fn pivot_size(self) -> f64;

    /// Takes `times` another row from `row`, as far as both go.
    fn subtract_multiple(row: &mut [Self], other: &[Self], times: Self) {
        for (value, &other) in row.iter_mut().zip(other) {
            *value = *value - times * other;
        }
    }
}

impl Field for f64 {
    const ROUNDING: f64 = 1e-10;

    fn pivot_size(self) -> f64 {
        self.abs()
    }
}
