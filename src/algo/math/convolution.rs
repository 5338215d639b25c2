//! Convolution. Under 998,244,353 it is one transform. Otherwise three, under primes whose product is
//! over 2⁸⁸, fix each coefficient exactly.

use super::{ntt::Prime, Mod};

const P: u32 = 998_244_353;
const Q: u32 = 754_974_721;
const R: u32 = 469_762_049;
/// A factor this short is multiplied directly.
const SHORT: usize = 24;

/// The product of two polynomials, under any modulus; empty if either is. O(n log n), with AVX2 where
/// the processor has it. Panics past 2²⁵ terms.
///
/// ```
/// use ricochet::algo::{convolve, Mod};
///
/// let [a, b] = [[1, 2], [3, 4]].map(|terms| terms.map(Mod::<7>::new));
/// assert_eq!(convolve(&a, &b), [3, 10, 8].map(Mod::new));
/// ```
#[track_caller]
pub fn convolve<const M: u64>(a: &[Mod<M>], b: &[Mod<M>]) -> Vec<Mod<M>> {
    let [a, b] = [a, b].map(|terms| terms.iter().map(|term| term.0).collect::<Vec<_>>());
    if Mod::<M>::modulus() == P as u64 && !is_short(&a, &b) {
        return Prime::<P>::convolve(&a, &b).into_iter().map(Mod).collect();
    }
    convolve_wide(&a, &b).into_iter().map(Mod::new).collect()
}

/// The exact product of two polynomials, whose coefficients must fit `i64`. As [`convolve`].
///
/// ```
/// assert_eq!(ricochet::algo::convolve_exact(&[1, -2], &[3, 4]), [3, -2, -8]);
/// ```
#[track_caller]
pub fn convolve_exact(a: &[i64], b: &[i64]) -> Vec<i64> {
    fn under<const N: u32>(a: &[i64], b: &[i64]) -> Vec<u32> {
        let [a, b] = [a, b].map(|terms| {
            terms.iter().map(|term| term.rem_euclid(N as i64) as u32).collect::<Vec<_>>()
        });
        Prime::<N>::convolve(&a, &b)
    }
    const WHOLE: i128 = P as i128 * Q as i128 * R as i128;
    if is_short(a, b) {
        return schoolbook(a, b, |sum: i64, x, y| sum.wrapping_add(x.wrapping_mul(y)));
    }
    let products = recombine(under::<P>(a, b), under::<Q>(a, b), under::<R>(a, b));
    let signed = |value| if value > WHOLE / 2 { value - WHOLE } else { value };
    products.into_iter().map(|value| signed(value as i128) as i64).collect()
}

/// The exact product, for any values of 32 bits.
#[track_caller]
pub(super) fn convolve_wide(a: &[u32], b: &[u32]) -> Vec<u128> {
    if is_short(a, b) {
        return schoolbook(a, b, |sum, x, y| sum + (x as u64 * y as u64) as u128);
    }
    recombine(Prime::<P>::convolve(a, b), Prime::<Q>::convolve(a, b), Prime::<R>::convolve(a, b))
}

#[track_caller]
fn is_short<T>(a: &[T], b: &[T]) -> bool {
    assert!(a.len() + b.len() <= (1 << 25) + 1, "the product has over 2^25 terms");
    a.len().min(b.len()) <= SHORT
}

fn schoolbook<T: Copy, S: Copy + Default>(
    a: &[T],
    b: &[T],
    add_product: impl Fn(S, T, T) -> S,
) -> Vec<S> {
    let mut sums =
        vec![S::default(); if a.is_empty() || b.is_empty() { 0 } else { a.len() + b.len() - 1 }];
    for (at, &x) in a.iter().enumerate() {
        for (sum, &y) in sums.iter_mut().skip(at).zip(b) {
            *sum = add_product(*sum, x, y);
        }
    }
    sums
}

/// Garner's form of the Chinese remainder: a value is x + P·y + P·Q·z.
fn recombine(under_p: Vec<u32>, under_q: Vec<u32>, under_r: Vec<u32>) -> Vec<u128> {
    let (p, q, r) = (P as u64, Q as u64, R as u64);
    let (over_p, over_pq) = (Prime::<Q>::power(p, Q - 2), Prime::<R>::power(p * q % r, R - 2));
    let value = |at: usize| {
        let x = under_p[at] as u64;
        let low = x + (under_q[at] as u64 + 2 * q - x) * over_p % q * p;
        let z = (under_r[at] as u64 + r - low % r) * over_pq % r;
        low as u128 + z as u128 * (p * q) as u128
    };
    (0..under_p.len()).map(value).collect()
}
