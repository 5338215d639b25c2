//! Towers of powers. An exponent from φ(m) up matters only modulo φ(m), as long as it stays that large; and
//! φ, taken again and again, falls to 1 in O(log m) steps.

use super::phi;
use crate::algo::algebra::power;

/// `values[0]` to the power of `values[1]` to the power of all the rest, under any modulus. No values give 1,
/// and so does 0⁰. O(n log), after O(log) factorings.
///
/// # Panics
/// Unless `modulus` is from 1 to 2⁶³.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!((power_tower(&[2, 3, 2], 1000), tetration(2, 4, 1000)), (512, 536));
/// ```
#[doc(alias("Euler theorem", "오일러 정리"))]
#[track_caller]
pub fn power_tower(values: &[u64], modulus: u64) -> u64 {
    assert!((1..=1 << 63).contains(&modulus), "the modulus is not from 1 to 2^63");
    let next = |&modulus: &u64| {
        Some(if modulus.is_power_of_two() { modulus - modulus / 2 } else { phi(modulus) })
    };
    let levels: Vec<(&u64, u64)> =
        values.iter().zip(std::iter::successors(Some(modulus), next)).collect();
    let mut tower = 1;
    for (&base, modulus) in levels.into_iter().rev() {
        let kept_large = |value: u128| match u64::try_from(value) {
            Ok(value) if value < modulus => value,
            Ok(value) => value % modulus + modulus,
            Err(_) => (value % modulus as u128) as u64 + modulus,
        };
        tower =
            power(&kept_large(base as u128), tower, 1, |&a, &b| kept_large(a as u128 * b as u128));
    }
    tower % modulus
}

/// A [`power_tower`] of `height` copies of `base`, whatever the height. O(log modulus) factorings.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(tetration(2, 4, 1000), 536); // 65,536
/// ```
#[doc(alias("power tower", "테트레이션"))]
#[track_caller]
pub fn tetration(base: u64, height: u64, modulus: u64) -> u64 {
    // Past 70 levels only the parity still matters, and that only for a base of 0.
    power_tower(&vec![base; height.min(70 + height % 2) as usize], modulus)
}
