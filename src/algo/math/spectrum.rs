//! Products by transforms. Under 998,244,353 there is one transform. Otherwise three, under primes whose product is
//! over 2⁸⁸, fix each coefficient exactly.

use super::{ntt::Prime, Mod};

const P: u32 = 998_244_353;
const Q: u32 = 754_974_721;
const R: u32 = 469_762_049;
const INVERSE_OF_P_UNDER_Q: u64 = 416_537_774;
const INVERSE_OF_PQ_UNDER_R: u64 = 429_847_628;

/// The exact product of the terms' values, while its own are within ±2⁸⁷.
#[track_caller]
pub fn convolve_wide<T: Copy>(a: &[T], b: &[T], value: impl Fn(T) -> i64) -> Vec<i128> {
    let len = product_len(a, b);
    if a.len().min(b.len()) > 64 {
        let (under_p, under_q) =
            (Prime::<P>::convolve([a, b], &value), Prime::<Q>::convolve([a, b], &value));
        return recombine([under_p, under_q, Prime::<R>::convolve([a, b], value)], |low, z| {
            let signed = if z > R as u64 / 2 { z as i64 - R as i64 } else { z as i64 };
            low as i128 + signed as i128 * (P as i128 * Q as i128)
        });
    }
    let mut sums = vec![0; len];
    for (at, &x) in a.iter().enumerate() {
        for (sum, &y) in sums.iter_mut().skip(at).zip(b) {
            let product = value(x) as i128 * value(y) as i128;
            *sum = product.checked_add(*sum).expect("a term of the product is too large");
        }
    }
    sums
}

/// A polynomial's transform, which can serve in several products: one image under each prime that it needs.
#[derive(Clone)]
pub struct Spectrum<const M: u64>(Vec<u32>, Option<[Vec<u32>; 2]>);

impl<const M: u64> Spectrum<M> {
    /// A factor this short is multiplied faster with no transform.
    pub fn longest_direct() -> usize {
        if Mod::<M>::modulus() == P as u64 {
            16
        } else {
            192
        }
    }

    /// Its size is the least power of two from `size`, and from 16.
    pub fn new(terms: &[Mod<M>], size: usize) -> Self {
        assert!(size <= 1 << 24, "the product has over 2^24 terms");
        let values = || terms.iter().map(|term| term.0);
        if Mod::<M>::modulus() == P as u64 {
            return Spectrum(Prime::<P>::transform(values(), size), None);
        }
        let others = [
            Prime::<Q>::transform(values().map(|value| value % Q), size),
            Prime::<R>::transform(values().map(|value| value % R), size),
        ];
        Spectrum(Prime::<P>::transform(values().map(|value| value % P), size), Some(others))
    }

    /// The product with one of the same size. Terms past that wrap round to the start.
    pub fn times(self, other: &Self) -> Vec<Mod<M>> {
        let under_p = Prime::<P>::product(self.0, &other.0);
        let (Some([q, r]), Some([other_q, other_r])) = (self.1, &other.1) else {
            return under_p.into_iter().map(Mod).collect();
        };
        let pq = Mod::<M>::new(P as u64 * Q as u64).value();
        let images = [under_p, Prime::<Q>::product(q, other_q), Prime::<R>::product(r, other_r)];
        recombine(images, |low, z| Mod::reduced(low + z * pq))
    }
}

#[track_caller]
pub fn product_len<T>(a: &[T], b: &[T]) -> usize {
    assert!(a.len() + b.len() <= (1 << 24) + 1, "the product has over 2^24 terms");
    if a.is_empty() || b.is_empty() {
        return 0;
    }
    a.len() + b.len() - 1
}

/// Garner's form of the Chinese remainder: a value is `low` + P·Q·`z`.
fn recombine<T>(
    [under_p, under_q, under_r]: [Vec<u32>; 3],
    value: impl Fn(u64, u64) -> T,
) -> Vec<T> {
    let (p, q, r) = (P as u64, Q as u64, R as u64);
    let term = |at: usize| {
        let x = under_p[at] as u64;
        let low = x + (under_q[at] as u64 + 2 * q - x) * INVERSE_OF_P_UNDER_Q % q * p;
        value(low, (under_r[at] as u64 + r - low % r) * INVERSE_OF_PQ_UNDER_R % r)
    };
    (0..under_p.len()).map(term).collect()
}
