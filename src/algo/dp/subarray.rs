//! Kadane's algorithm. The best range that ends at an item extends the one before it, unless that is negative.

use crate::algo::algebra::Weight;
use std::ops::Range;

/// The greatest sum of a non-empty range, and that range: on ties the first to end, and then the shortest.
/// `None` if there are no values. O(n).
///
/// # Panics
/// If that sum does not fit `T`.
///
/// ```
/// assert_eq!(ricochet::algo::best_subarray(&[2, -5, 4, -1, 3, -9]), Some((6, 2..5)));
/// ```
#[doc(alias("maximum subarray", "Kadane", "최대 부분 배열 문제"))]
#[track_caller]
pub fn best_subarray<T: Weight>(values: &[T]) -> Option<(T, Range<usize>)> {
    let (mut start, mut sum) = (0, *values.first()?);
    let mut best = (sum, 0..1);
    for at in 1..values.len() {
        if sum > T::default() {
            sum = sum.plus(values[at]);
        } else {
            (start, sum) = (at, values[at]);
        }
        if sum > best.0 {
            best = (sum, start..at + 1);
        }
    }
    Some(best)
}
