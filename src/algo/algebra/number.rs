//! The primitive numbers, each with a wider type for sums that may pass its limits on the way.

// The same macro serves every integer type.
#![allow(clippy::unnecessary_cast)]

use super::{Additive, Semiring, Weight};
use std::ops::Neg;

/// A primitive integer or float.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let sum: i128 = [100i8, 100, -90].into_iter().map(Number::to_wide).sum();
/// assert_eq!((i8::from_wide(sum), i8::from_wide(2 * sum)), (Some(110), None));
/// ```
pub trait Number: Additive + Semiring + Weight {
    /// No value is less: for a float, minus infinity.
    const LEAST: Self;
    /// No value is greater: for a float, infinity.
    const GREATEST: Self;

    /// `i128` for an integer, and `f64` for a float. So it is no wider than a 128-bit integer.
    type Wide: Number + Neg<Output = Self::Wide>;

    /// The same value in the wide type.
    ///
    /// # Panics
    /// For a `u128` from 2¹²⁷ up.
    fn to_wide(self) -> Self::Wide;

    /// The same value in this type, or `None` if it does not fit.
    fn from_wide(wide: Self::Wide) -> Option<Self>;

    /// The difference, or `None` if it does not fit.
    fn checked_minus(self, other: Self) -> Option<Self>;

    /// The product, or `None` if it does not fit.
    fn checked_times(self, other: Self) -> Option<Self>;
}

macro_rules! integer_numbers {
    ($($t:ident)*) => {$(
        impl Number for $t {
            const LEAST: $t = $t::MIN;
            const GREATEST: $t = $t::MAX;
            type Wide = i128;

            fn to_wide(self) -> i128 {
                self.try_into().expect("a number does not fit i128")
            }

            fn from_wide(wide: i128) -> Option<$t> {
                wide.try_into().ok()
            }

            fn checked_minus(self, other: $t) -> Option<$t> {
                self.checked_sub(other)
            }

            fn checked_times(self, other: $t) -> Option<$t> {
                self.checked_mul(other)
            }
        }
    )*};
}

integer_numbers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! float_numbers {
    ($($t:ident)*) => {$(
        impl Number for $t {
            const LEAST: $t = $t::NEG_INFINITY;
            const GREATEST: $t = $t::INFINITY;
            type Wide = f64;

            fn to_wide(self) -> f64 {
                self as f64
            }

            fn from_wide(wide: f64) -> Option<$t> {
                Some(wide as $t)
            }

            fn checked_minus(self, other: $t) -> Option<$t> {
                Some(self - other)
            }

            fn checked_times(self, other: $t) -> Option<$t> {
                Some(self * other)
            }
        }
    )*};
}

float_numbers!(f32 f64);
