//! ⌊n / d⌋ takes under 2√n values, each for one range of d.

use std::ops::RangeInclusive;

/// Each value of `n / d`, falling, with the range of the `d` from 1 to `n` that give it. O(√n).
///
/// ```
/// assert!(ricochet::algo::prelude::quotients(7).eq([(7, 1..=1), (3, 2..=2), (2, 3..=3), (1, 4..=7)]));
/// ```
#[doc(alias("harmonic lemma", "floor blocks", "조화수"))]
pub fn quotients(n: u64) -> impl Iterator<Item = (u64, RangeInclusive<u64>)> {
    let mut last = 0;
    std::iter::from_fn(move || {
        if last == n {
            return None;
        }
        let (first, quotient) = (last + 1, n / (last + 1));
        last = n / quotient;
        Some((quotient, first..=last))
    })
}
