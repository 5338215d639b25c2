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

    /// The dot product of two rows. A type that can do better than a plain loop overrides it.
    fn sum_of_products(a: &[Self], b: &[Self]) -> Self {
        a.iter().zip(b).fold(Self::zero(), |sum, (x, y)| sum + x.clone() * y.clone())
    }

    /// The product of two matrices, given as rows, where the type has a quicker way than dot products.
    #[doc(hidden)]
    fn quick_product(_a: &[Vec<Self>], _b: &[Vec<Self>]) -> Option<Vec<Vec<Self>>> {
        None
    }
}

macro_rules! semirings {
    ($($t:ty)*) => {$(
        impl Semiring for $t {
            fn zero() -> $t {
                0 as $t
            }

            fn one() -> $t {
                1 as $t
            }

            fn from_count(count: usize) -> $t {
                count as $t
            }
        }
    )*};
}

semirings!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64);
