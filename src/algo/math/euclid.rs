//! Euclid's algorithm: two numbers have the same divisors as one of them and their remainder.

use std::ops::{Div, Mul, Rem, Sub};

/// The greatest common divisor, never negative; `gcd(0, 0)` is 0. O(log min) remainders, of a `BigInt` too.
///
/// ```
/// assert_eq!(ricochet::algo::gcd(-12, 18), 6);
/// ```
#[doc(alias("greatest common divisor", "Euclid", "유클리드 호제법", "최대공약수"))]
#[track_caller]
pub fn gcd<T>(mut a: T, mut b: T) -> T
where
    T: Clone + Default + Ord + Sub<Output = T> + Rem<Output = T>,
{
    while b != T::default() {
        (a, b) = (b.clone(), a % b);
    }
    magnitude(a)
}

/// The least common multiple, never negative, and 0 if either is. O(log min).
///
/// # Panics
/// If it does not fit its type.
///
/// ```
/// assert_eq!(ricochet::algo::lcm(4, 6), 12);
/// ```
#[doc(alias("least common multiple", "최소공배수"))]
#[track_caller]
pub fn lcm<T>(a: T, b: T) -> T
where
    T: Clone
        + Default
        + Ord
        + Sub<Output = T>
        + Rem<Output = T>
        + Div<Output = T>
        + Mul<Output = T>,
{
    if a == T::default() {
        return a;
    }
    let factor = a.clone() / gcd(a, b.clone());
    let multiple = factor.clone() * b.clone();
    assert!(multiple.clone() / factor == b, "the lcm does not fit its type");
    magnitude(multiple)
}

/// `(g, x, y)` with `a * x + b * y == g == gcd(a, b)`, and `x` and `y` small. O(log min).
///
/// # Panics
/// If either is `i64::MIN`.
///
/// ```
/// assert_eq!(ricochet::algo::extended_gcd(12, 18), (6, -1, 1));
/// ```
#[doc(alias("extended Euclid", "Bezout", "extended GCD", "확장 유클리드 호제법"))]
#[track_caller]
pub fn extended_gcd(a: i64, b: i64) -> (i64, i64, i64) {
    assert!(a.min(b) > i64::MIN, "i64::MIN has no size that fits");
    let (mut old, mut new) = ((a.abs(), a.signum(), 0), (b.abs(), 0, b.signum()));
    while new.0 != 0 {
        let times = old.0 / new.0;
        (old, new) = (new, (old.0 - times * new.0, old.1 - times * new.1, old.2 - times * new.2));
    }
    old
}

#[track_caller]
fn magnitude<T: Default + Ord + Sub<Output = T>>(value: T) -> T {
    let size = if value < T::default() { T::default() - value } else { value };
    assert!(size >= T::default(), "the result does not fit its type");
    size
}
