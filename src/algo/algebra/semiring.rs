//! Sums and products, for values that need not be `Copy`, ordered or even numbers.

use super::Scalar;
use std::ops::{Add, Mul, Sub};

/// Values with a sum and a product that distributes over it. Every [`Scalar`] is one.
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

impl<T: Scalar> Semiring for T {
    fn zero() -> T {
        T::default()
    }

    fn one() -> T {
        T::from(1)
    }

    #[inline(always)]
    fn sum_of_products(a: &[T], b: &[T]) -> T {
        T::dot(a, b)
    }

    fn quick_product(a: &[Vec<T>], b: &[Vec<T>]) -> Option<Vec<Vec<T>>> {
        T::tuned_product(a, b)
    }
}

/// A [`Semiring`] that subtracts.
pub trait Ring: Semiring + Sub<Output = Self> {}

impl<T: Semiring + Sub<Output = T>> Ring for T {}
