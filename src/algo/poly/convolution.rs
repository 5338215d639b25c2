//! Products of polynomials that are given as slices.

use crate::algo::algebra::Semiring;
use crate::algo::math::{convolve_wide, product_len, Mod, Spectrum};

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
#[doc(alias("FFT", "NTT", "convolution", "polynomial multiplication", "고속 푸리에 변환"))]
#[track_caller]
pub fn convolve<const M: u64>(a: &[Mod<M>], b: &[Mod<M>]) -> Vec<Mod<M>> {
    let len = product_len(a, b);
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    if short.len() <= Spectrum::<M>::longest_direct() {
        let mirrored: Vec<Mod<M>> = short.iter().rev().copied().collect();
        let term = |end: usize| {
            Mod::sum_of_products(
                &mirrored[short.len().saturating_sub(end)..],
                &long[end.saturating_sub(short.len())..],
            )
        };
        return (1..=len).map(term).collect();
    }
    let mut product = Spectrum::new(a, len).times(&Spectrum::new(b, len));
    product.truncate(len);
    product
}

/// The exact product of two polynomials of integers, in O(n log n).
///
/// # Panics
/// If a term does not fit `i64`, or past 2²⁴ terms.
///
/// ```
/// assert_eq!(ricochet::algo::convolve_exact(&[1, -2], &[3, 4]), [3, -2, -8]);
/// ```
#[doc(alias("FFT", "고속 푸리에 변환"))]
#[track_caller]
pub fn convolve_exact(a: &[i64], b: &[i64]) -> Vec<i64> {
    const TOO_LARGE: &str = "a term of the product does not fit i64";
    let wide = convolve_wide(a, b, |term| term);
    assert!(wide.iter().all(|&term| i64::try_from(term).is_ok()), "{TOO_LARGE}");
    let product: Vec<i64> = wide.into_iter().map(|term| term as i64).collect();
    // Past 2⁸⁷ a term wraps round, and may only seem to fit. Then its lowest bits are wrong.
    let most =
        |terms: &[i64]| terms.iter().map(|term| term.unsigned_abs()).max().unwrap_or(0) as f64;
    if most(a) * most(b) * a.len().min(b.len()) as f64 > 1e26 {
        let bits = |terms: &[i64]| Vec::from_iter(terms.iter().map(|&term| term as u64));
        assert!(convolve_wrapping(&bits(a), &bits(b)) == bits(&product), "{TOO_LARGE}");
    }
    product
}

/// The product of two polynomials modulo 2⁶⁴, in O(n log n).
///
/// ```
/// assert_eq!(ricochet::algo::prelude::convolve_wrapping(&[u64::MAX, 1], &[2]), [u64::MAX - 1, 2]);
/// ```
#[doc(alias("convolution mod 2^64"))]
#[track_caller]
pub fn convolve_wrapping(a: &[u64], b: &[u64]) -> Vec<u64> {
    // With a signed lower half, every sum stays within what is exact.
    let lower = |terms: &[u64]| Vec::from_iter(terms.iter().map(|&term| term as i32 as i64));
    let upper = |terms: &[u64]| {
        Vec::from_iter(terms.iter().map(|&term| term.wrapping_add(1 << 31) as i64 >> 32))
    };
    let mut product = vec![0u64; product_len(a, b)];
    for (a, b, shift) in
        [(lower(a), lower(b), 0), (lower(a), upper(b), 32), (upper(a), lower(b), 32)]
    {
        for (sum, term) in product.iter_mut().zip(convolve_wide(&a, &b, |term| term)) {
            *sum = sum.wrapping_add((term as u64) << shift);
        }
    }
    product
}
