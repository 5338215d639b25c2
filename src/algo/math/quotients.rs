//! ⌊n / d⌋ takes under 2√n values, each for one range of d. Each d up to √n has a value of its own, and the
//! other values are all the numbers below those.

use crate::algo::everyday::isqrt;
use std::ops::RangeInclusive;

/// Each value of `n / d`, falling, with the range of the `d` from 1 to `n` that give it. O(1) each, for under 2√n values.
///
/// ```
/// assert!(ricochet::algo::prelude::quotients(7).eq([(7, 1..=1), (3, 2..=2), (2, 3..=3), (1, 4..=7)]));
/// ```
#[doc(alias("harmonic lemma", "floor blocks", "조화수"))]
pub fn quotients(
    n: u64,
) -> impl DoubleEndedIterator<Item = (u64, RangeInclusive<u64>)> + ExactSizeIterator {
    let root = isqrt(n);
    let count = root + n / (root + 1);
    (0..count as usize).map(move |index| {
        let (d, quotient) = (index as u64 + 1, count - index as u64);
        if d <= root {
            (n / d, d..=d)
        } else {
            (quotient, n / (quotient + 1) + 1..=n / quotient)
        }
    })
}
