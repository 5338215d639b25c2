//! Sums and products, for values that need not be `Copy`, ordered or even numbers.

use super::power;
use std::ops::{Add, Mul};

/// Values with a sum and a product that distributes over it. Every primitive number is one.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// fn square_plus_one<T: Semiring>(value: T) -> T {
///     value.clone() * value + T::one()
/// }
///
/// assert_eq!(square_plus_one(Mod::<7>::new(3)).value(), 3);
/// ```
pub trait Semiring: Clone + Add<Output = Self> + Mul<Output = Self> {
    /// The sum of no terms.
    fn zero() -> Self;

    /// The product of no factors.
    fn one() -> Self;

    /// The sum of `count` ones, which for a primitive number is `count as Self`.
    fn from_count(count: usize) -> Self {
        power(&Self::one(), count, Self::zero(), |a, b| a.clone() + b.clone())
    }

    /// The dot product of two rows. For integers, it panics if a sum does not fit.
    fn sum_of_products(a: &[Self], b: &[Self]) -> Self {
        a.iter().zip(b).fold(Self::zero(), |sum, (x, y)| sum + x.clone() * y.clone())
    }

    /// The product of two matrices, given as rows, where the type has a quicker way than dot products.
    #[doc(hidden)]
    fn quick_product(_a: &[Vec<Self>], _b: &[Vec<Self>]) -> Option<Vec<Vec<Self>>> {
        None
    }

    /// The value of a primitive integer, and `None` for a type that does not wrap round.
    #[doc(hidden)]
    fn to_integer(&self) -> Option<i128> {
        None
    }

    /// The primitive integer with this value, if it fits.
    #[doc(hidden)]
    fn from_integer(_value: i128) -> Option<Self> {
        None
    }
}

macro_rules! integer_semirings {
    ($($t:ty)*) => {$(
        impl Semiring for $t {
            fn zero() -> $t {
                0
            }

            fn one() -> $t {
                1
            }

            fn from_count(count: usize) -> $t {
                count as $t
            }

            fn sum_of_products(a: &[$t], b: &[$t]) -> $t {
                let sum = a.iter().zip(b).try_fold(0, |sum, (x, &y)| x.checked_mul(y)?.checked_add(sum));
                sum.expect("a sum of products does not fit its type")
            }

            fn to_integer(&self) -> Option<i128> {
                Some((*self).try_into().expect("a number does not fit i128"))
            }

            fn from_integer(value: i128) -> Option<$t> {
                value.try_into().ok()
            }
        }
    )*};
}

integer_semirings!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! float_semirings {
    ($($t:ty)*) => {$(
        impl Semiring for $t {
            fn zero() -> $t {
                0.0
            }

            fn one() -> $t {
                1.0
            }

            fn from_count(count: usize) -> $t {
                count as $t
            }
        }
    )*};
}

float_semirings!(f32 f64);
