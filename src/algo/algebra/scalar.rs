//! The semirings that are plain numbers: copied freely, with 0 and 1 from `default` and `from`.

use super::Additive;
use std::ops::{Div, Mul};

/// A primitive number, or a [`Mod`](crate::algo::Mod). Each is a [`Ring`](super::Ring).
pub trait Scalar: Additive + Mul<Output = Self> + From<u8> {
    /// The sum of the products of two rows.
    fn dot(a: &[Self], b: &[Self]) -> Self {
        a.iter().zip(b).fold(Self::default(), |sum, (&x, &y)| sum + x * y)
    }

    /// Takes `times` another row from `row`, as far as both go.
    fn subtract_multiple(row: &mut [Self], other: &[Self], times: Self) {
        for (value, &other) in row.iter_mut().zip(other) {
            *value = *value - times * other;
        }
    }

    /// The product of two matrices, given as rows, where the type has a quicker way than dot products.
    #[doc(hidden)]
    fn tuned_product(_a: &[Vec<Self>], _b: &[Vec<Self>]) -> Option<Vec<Vec<Self>>> {
        None
    }
}

macro_rules! scalars {
    ($($t:ty)*) => {$(
        impl Scalar for $t {}
    )*};
}

scalars!(u32 u64 u128 usize i32 i64 i128 isize f64);

/// A [`Scalar`] that divides: `f64`, or a [`Mod`](crate::algo::Mod) of a prime.
pub trait Field: Scalar + Div<Output = Self> {
    /// The share of its largest term below which a difference counts as zero; 0 in an exact field.
    const ROUNDING: f64 = 0.0;

    /// How good a pivot this is; 0 for zero.
    fn pivot_size(self) -> f64;
}

impl Field for f64 {
    const ROUNDING: f64 = 1e-10;

    fn pivot_size(self) -> f64 {
        self.abs()
    }
}
