//! Kadane's algorithm. The best range that ends at an item extends the one before it, unless that is negative.

use crate::algo::algebra::Additive;
use std::ops::Range;

/// The greatest sum of a non-empty range, and that range: on ties the first to end, and then the shortest.
/// `None` if there are no values. O(n).
///
/// ```
/// assert_eq!(ricochet::algo::prelude::best_subarray(&[2, -5, 4, -1, 3, -9]), Some((6, 2..5)));
/// ```
#[doc(alias("maximum subarray", "Kadane"))]
pub fn best_subarray<T: Additive + PartialOrd>(values: &[T]) -> Option<(T, Range<usize>)> {
    let (mut start, mut sum) = (0, *values.first()?);
    let mut best = (sum, 0..1);
    for at in 1..values.len() {
        if sum > T::default() {
            sum = sum + values[at];
        } else {
            (start, sum) = (at, values[at]);
        }
        if sum > best.0 {
            best = (sum, start..at + 1);
        }
    }
    Some(best)
}
