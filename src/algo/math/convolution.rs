//! Convolution. Under 998,244,353 it is one transform. Otherwise three, under primes whose product is
//! over 2⁸⁸, fix each coefficient exactly.

use super::{ntt::Prime, Mod};

const P: u32 = 998_244_353;
const Q: u32 = 754_974_721;
const R: u32 = 469_762_049;
/// A factor this short is multiplied directly.
const SHORT: usize = 24;

/// The product of two polynomials, under any modulus; empty if either is. O(n log n), with AVX2 where the
/// processor has it.
///
/// # Panics
/// Past 2²⁴ terms.
///
/// ```
/// use ricochet::algo::{convolve, Mod};
///
/// let [a, b] = [[1, 2], [3, 4]].map(|terms| terms.map(Mod::<7>::new));
/// assert_eq!(convolve(&a, &b), [3, 10, 8].map(Mod::new));
/// ```
#[doc(alias("FFT", "NTT", "convolution"))]
#[track_caller]
pub fn convolve<const M: u64>(a: &[Mod<M>], b: &[Mod<M>]) -> Vec<Mod<M>> {
    if Mod::<M>::modulus() == P as u64 && !is_short(a, b) {
        return Prime::<P>::convolve([a, b], |term| term.0.into()).into_iter().map(Mod).collect();
    }
    convolve_wide(a, b, |term| term.0.into()).into_iter().map(Mod::new).collect()
}

/// The exact product of two polynomials, whose coefficients must fit `i64`. As [`convolve`].
///
/// ```
/// assert_eq!(ricochet::algo::convolve_exact(&[1, -2], &[3, 4]), [3, -2, -8]);
/// ```
#[track_caller]
pub fn convolve_exact(a: &[i64], b: &[i64]) -> Vec<i64> {
    convolve_wide(a, b, |term| term).into_iter().map(|term| term as i64).collect()
}

/// The exact product of the terms' values, while its own are within ±2⁸⁷.
#[track_caller]
pub(super) fn convolve_wide<T: Copy>(a: &[T], b: &[T], value: impl Fn(T) -> i64) -> Vec<i128> {
    if !is_short(a, b) {
        let (under_p, under_q) =
            (Prime::<P>::convolve([a, b], &value), Prime::<Q>::convolve([a, b], &value));
        return recombine(under_p, under_q, Prime::<R>::convolve([a, b], value));
    }
    let mut sums = vec![0; if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 }];
    for (at, &x) in a.iter().enumerate() {
        for (sum, &y) in sums.iter_mut().skip(at).zip(b) {
            *sum += value(x) as i128 * value(y) as i128;
        }
    }
    sums
}

#[track_caller]
fn is_short<T>(a: &[T], b: &[T]) -> bool {
    assert!(a.len() + b.len() <= (1 << 24) + 1, "the product has over 2^24 terms");
    a.len().min(b.len()) <= SHORT
}

/// Garner's form of the Chinese remainder: a value is x + P·y + P·Q·z.
fn recombine(under_p: Vec<u32>, under_q: Vec<u32>, under_r: Vec<u32>) -> Vec<i128> {
    let (p, q, r) = (P as u64, Q as u64, R as u64);
    let (over_p, over_pq) = (Prime::<Q>::power(p, Q - 2), Prime::<R>::power(p * q % r, R - 2));
    let value = |at: usize| {
        let x = under_p[at] as u64;
        let low = x + (under_q[at] as u64 + 2 * q - x) * over_p % q * p;
        let z = (under_r[at] as u64 + r - low % r) * over_pq % r;
        let signed = if z > r / 2 { z as i64 - r as i64 } else { z as i64 };
        low as i128 + signed as i128 * (p * q) as i128
    };
    (0..under_p.len()).map(value).collect()
}
