//! Numbers as digits in any base.

use crate::algo::algebra::{Additive, Semiring};
use std::ops::{Div, Rem};

/// The digits of `n`, the highest first; 0 has one. O(log n).
///
/// # Panics
/// If `n` is negative, or `base` is below 2.
///
/// ```
/// assert_eq!(ricochet::algo::prelude::digits(255, 16), [15, 15]);
/// ```
#[doc(alias("radix", "base conversion", "진법 변환"))]
#[track_caller]
#[inline]
pub fn digits<T>(mut n: T, base: T) -> Vec<T>
where
    T: Additive + Ord + Div<Output = T> + Rem<Output = T> + From<bool>,
{
    assert!(n >= T::default() && base > T::from(true), "digits need a base from 2, and no sign");
    let mut digits = vec![n % base];
    while n >= base {
        n = n / base;
        digits.push(n % base);
    }
    digits.reverse();
    digits
}

/// The number with these digits, the highest first. It may be a [`Mod`](crate::algo::Mod) or a `BigInt`. O(digits) products.
///
/// # Panics
/// If it does not fit its type.
///
/// ```
/// assert_eq!(ricochet::algo::prelude::from_digits([1u8, 0, 1], 2i64), 5);
/// ```
#[doc(alias("base conversion", "진법 변환"))]
pub fn from_digits<T: Semiring>(digits: impl IntoIterator<Item = impl Into<T>>, base: T) -> T {
    let weights = [base, T::one()];
    digits
        .into_iter()
        .fold(T::zero(), |value, digit| T::sum_of_products(&[value, digit.into()], &weights))
}
