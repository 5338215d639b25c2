//! The semirings that are plain numbers: copied freely, with 0 and 1 from `default` and `from`.

use super::Additive;
use std::ops::{Div, Mul};

/// A primitive number, or a [`Mod`](crate::algo::Mod). Each is a [`Ring`](super::Ring).
pub trait Scalar: Additive + Mul<Output = Self> + From<u8> {
    /// The sum of the products of two rows.
    fn dot(a: &[Self], b: &[Self]) -> Self {
        a.iter().zip(b).fold(Self::default(), |sum, (&x, &y)| sum + x * y)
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
    /// How good a pivot this is; 0 for what counts as zero, which in `f64` is anything within 10⁻⁹.
    fn pivot_size(self) -> f64;
}

impl Field for f64 {
    fn pivot_size(self) -> f64 {
        if self.abs() > 1e-9 {
            self.abs()
        } else {
            0.0
        }
    }
}
