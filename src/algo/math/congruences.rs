//! Congruences under a modulus of up to 64 bits, given with each call. Products are taken in 128.

use super::extended_gcd;
use crate::algo::algebra::power;

/// `base` to the power `exponent`, by squaring. O(log exponent).
///
/// # Panics
/// If `modulus` is 0.
///
/// ```
/// assert_eq!(ricochet::algo::pow_mod(10, 11, 12), 4);
/// ```
#[track_caller]
pub fn pow_mod(base: u64, exponent: u64, modulus: u64) -> u64 {
    assert!(modulus > 0, "the modulus is 0");
    power(&base, exponent, 1 % modulus, |&a, &b| (a as u128 * b as u128 % modulus as u128) as u64)
}

/// The `x` in `0..modulus` with `value * x ≡ 1`, if there is one. O(log modulus).
///
/// # Panics
/// Unless `modulus` is positive.
///
/// ```
/// use ricochet::algo::inverse_mod;
///
/// assert_eq!((inverse_mod(3, 10), inverse_mod(4, 10)), (Some(7), None));
/// ```
#[doc(alias("modular inverse"))]
#[track_caller]
pub fn inverse_mod(value: i64, modulus: i64) -> Option<i64> {
    assert!(modulus > 0, "the modulus is not positive");
    let (common, x, _) = extended_gcd(value % modulus, modulus);
    (common == 1).then(|| x.rem_euclid(modulus))
}

/// The Chinese remainder: the one `(remainder, modulus)` that says what all of `congruences` do, or `None`
/// if they conflict. The moduli need not be coprime. O(n log lcm).
///
/// # Panics
/// Unless each is positive and their lcm fits `i64`.
///
/// ```
/// assert_eq!(ricochet::algo::crt([(2, 4), (4, 6)]), Some((10, 12)));
/// ```
#[doc(alias("Chinese remainder theorem"))]
#[track_caller]
pub fn crt(congruences: impl IntoIterator<Item = (i64, i64)>) -> Option<(i64, i64)> {
    let (mut least, mut period) = (0, 1i64);
    for (remainder, modulus) in congruences {
        assert!(modulus > 0, "a modulus is not positive");
        let (common, x, _) = extended_gcd(period, modulus);
        let gap = remainder.rem_euclid(modulus) - least;
        if gap % common != 0 {
            return None;
        }
        let longer = period.checked_mul(modulus / common).expect("the lcm of the moduli overflows");
        let steps = ((gap / common) as i128 * x as i128).rem_euclid((modulus / common) as i128);
        (least, period) = (least + steps as i64 * period, longer);
    }
    Some((least, period))
}
