//! Quotients and roots, rounded to integers.

use crate::algo::algebra::Additive;
use std::ops::{Div, Rem};

/// The quotient rounded down, whatever the signs. O(1).
///
/// ```
/// assert_eq!(ricochet::algo::prelude::div_floor(-7, 2), -4);
/// ```
#[doc(alias("floor division", "내림"))]
pub fn div_floor<T: Additive + Ord + Div<Output = T> + Rem<Output = T> + From<bool>>(
    a: T,
    b: T,
) -> T {
    let (rest, zero) = (a % b, T::default());
    a / b - T::from(rest != zero && (rest < zero) != (b < zero))
}

/// The quotient rounded up, whatever the signs. O(1).
///
/// ```
/// assert_eq!(ricochet::algo::prelude::div_ceil(u64::MAX, 2), 1 << 63);
/// ```
#[doc(alias("ceiling division", "올림"))]
pub fn div_ceil<T: Additive + Ord + Div<Output = T> + Rem<Output = T> + From<bool>>(
    a: T,
    b: T,
) -> T {
    let (rest, zero) = (a % b, T::default());
    a / b + T::from(rest != zero && (rest < zero) == (b < zero))
}

/// The square root, rounded down. O(1).
///
/// # Panics
/// If `n` is negative, or over 64 bits.
///
/// ```
/// assert_eq!(ricochet::algo::prelude::isqrt(999_999_999_999_999_999i64), 999_999_999);
/// ```
#[doc(alias("integer square root", "정수 제곱근"))]
#[track_caller]
pub fn isqrt<T: TryInto<u64> + TryFrom<u64>>(n: T) -> T {
    let n = radicand(n);
    // The float's root is right, or one too large.
    let root = ((n as f64).sqrt() as u32) as u64;
    T::try_from(root - (root * root > n) as u64).ok().unwrap()
}

/// The `k`-th root, rounded down. O(log k).
///
/// # Panics
/// If `k` is 0, or `n` is negative or over 64 bits.
///
/// ```
/// assert_eq!(ricochet::algo::prelude::iroot(1000, 3), 10);
/// ```
#[doc(alias("k-th root", "cube root", "거듭제곱근"))]
#[track_caller]
pub fn iroot<T: TryInto<u64> + TryFrom<u64>>(n: T, k: u32) -> T {
    assert!(k > 0, "there is no 0th root");
    if k == 1 {
        return n;
    }
    let n = radicand(n);
    let estimate = ((n as f64).log2() / k as f64).exp2();
    // Only an estimate that is next to an integer can be on the wrong side of it.
    let root = (estimate + 1e-3) as i64 as u64;
    let is_too_large =
        root as f64 > estimate - 1e-3 && root.checked_pow(k).map_or(true, |power| power > n);
    T::try_from(root - is_too_large as u64).ok().unwrap()
}

#[track_caller]
fn radicand(n: impl TryInto<u64>) -> u64 {
    n.try_into().ok().expect("a root needs a number from 0 to 2^64 - 1")
}
