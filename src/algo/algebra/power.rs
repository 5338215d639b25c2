//! Powers by squaring, under any associative product.

/// `base` multiplied by itself `exponent` times, or `one` for an exponent of 0. O(log exponent)
/// products.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let compose = |f: &[usize; 3], g: &[usize; 3]| f.map(|at| g[at]);
/// assert_eq!(power(&[1, 2, 0], 1_000_000_001, [0, 1, 2], compose), [2, 0, 1]);
/// ```
///
/// # Panics
/// If the exponent is negative, or over 64 bits.
#[doc(alias(
    "binary exponentiation",
    "fast power",
    "square and multiply",
    "분할 정복을 이용한 거듭제곱"
))]
#[track_caller]
#[inline]
pub fn power<T>(
    base: &T,
    exponent: impl TryInto<u64>,
    one: T,
    mut multiply: impl FnMut(&T, &T) -> T,
) -> T {
    let exponent = unsigned_exponent(exponent);
    if exponent == 0 {
        return one;
    }
    // From the top bit down, so that no product is larger than the answer.
    let mut result = multiply(&one, base);
    for bit in (0..exponent.ilog2()).rev() {
        result = multiply(&result, &result);
        if exponent >> bit & 1 == 1 {
            result = multiply(&result, base);
        }
    }
    result
}

#[track_caller]
pub(in crate::algo) fn unsigned_exponent(exponent: impl TryInto<u64>) -> u64 {
    exponent.try_into().ok().expect("the exponent must be from 0 to 2^64 - 1")
}
