//! Congruences under a modulus of up to 64 bits, given with each call. Products are taken in 128.

use super::gcd;
use super::integer::{cast, residue, WideInteger};
use crate::algo::algebra::power;

/// `base` to the power `exponent`, as a remainder in `0..modulus`. The base may be negative. O(log exponent).
///
/// # Panics
/// If `exponent` is negative, `modulus` is not positive, or either is over 64 bits.
///
/// ```
/// assert_eq!(ricochet::algo::pow_mod(10u64, 11, 12), 4);
/// ```
#[doc(alias("modpow", "modular exponentiation", "분할 정복을 이용한 거듭제곱"))]
#[track_caller]
pub fn pow_mod<T: WideInteger>(base: T, exponent: T, modulus: T) -> T {
    let modulus: u64 = cast(modulus);
    let times = |&a: &u64, &b: &u64| (a as u128 * b as u128 % modulus as u128) as u64;
    cast(power(&residue(base, modulus), cast::<T, u64>(exponent), 1 % modulus, times))
}

/// The `x` in `0..modulus` with `value * x ≡ 1`, if there is one. O(log modulus).
///
/// # Panics
/// Unless `modulus` is from 1 to 2⁶⁴ − 1.
///
/// ```
/// use ricochet::algo::inverse_mod;
///
/// assert_eq!((inverse_mod(3i64, 10), inverse_mod(4i64, 10)), (Some(7), None));
/// ```
#[doc(alias("modular inverse", "모듈로 곱셈 역원"))]
#[track_caller]
pub fn inverse_mod<T: WideInteger>(value: T, modulus: T) -> Option<T> {
    let modulus: u64 = cast(modulus);
    // Each pair is a remainder, and the multiple of `value` that leaves it.
    let (mut old, mut new) = ((modulus, 0), (residue(value, modulus), 1i128));
    while new.0 != 0 {
        (old, new) = (new, (old.0 % new.0, old.1 - (old.0 / new.0) as i128 * new.1));
    }
    (old.0 == 1).then(|| cast(residue(old.1, modulus)))
}

/// The Chinese remainder: the one `(remainder, modulus)` that says what all of `congruences` do, or `None`
/// if they conflict. The moduli need not be coprime. O(n log lcm).
///
/// # Panics
/// Unless each modulus is positive, and their lcm fits both its type and 64 bits.
///
/// ```
/// assert_eq!(ricochet::algo::crt([(2i64, 4), (4, 6)]), Some((10, 12)));
/// ```
#[doc(alias("Chinese remainder theorem", "중국인의 나머지 정리"))]
#[track_caller]
pub fn crt<T: WideInteger>(congruences: impl IntoIterator<Item = (T, T)>) -> Option<(T, T)> {
    let (mut least, mut period) = (0, 1u64);
    for (remainder, modulus) in congruences {
        let modulus: u64 = cast(modulus);
        let gap = residue(residue(remainder, modulus) as i128 - least as i128, modulus);
        let common = gcd(period, modulus);
        if gap % common != 0 {
            return None;
        }
        let factor = modulus / common;
        let longer = period.checked_mul(factor).expect("the lcm of the moduli overflows");
        let inverse = inverse_mod(period / common, factor).unwrap();
        let steps = ((gap / common) as u128 * inverse as u128 % factor as u128) as u64;
        (least, period) = (least + steps * period, longer);
    }
    let period = T::try_from(period as i128).ok().expect("the lcm of the moduli overflows");
    Some((cast(least), period))
}
