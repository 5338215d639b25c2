//! (min, +) convolution. If one side is convex, the best index into the other never falls as the sum of the
//! indices grows. If both are, each result is one step on from the last, on one side or the other.

use super::monotone::banded_minima;
use crate::algo::algebra::Additive;

/// For each k, the least `convex[i] + other[j]` with i + j = k; empty if either is. The steps of `convex`
/// must never fall. For (max, +) with a concave side, negate both. O(n + m log(n + m)).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(min_plus_convex(&[3, 0, 1], &[0, 9, 1]), [3, 0, 1, 1, 2]);
/// assert_eq!(min_plus_both_convex(&[3, 0, 1], &[0, 2]), [3, 0, 1, 3]);
/// ```
#[doc(alias("min-plus convolution", "max-plus convolution", "tropical convolution"))]
pub fn min_plus_convex<T: Additive + PartialOrd>(convex: &[T], other: &[T]) -> Vec<T> {
    if convex.is_empty() || other.is_empty() {
        return Vec::new();
    }
    let band = |k: usize| (k.saturating_sub(convex.len() - 1), k.min(other.len() - 1));
    let sum = |k: usize, j: usize| convex[k - j] + other[j];
    let best = banded_minima(convex.len() + other.len() - 1, band, sum);
    best.into_iter().enumerate().map(|(k, j)| sum(k, j as usize)).collect()
}

/// As [`min_plus_convex`], where both are convex; so is the result. O(n + m).
#[doc(alias("min-plus convolution", "merge slopes"))]
pub fn min_plus_both_convex<T: Additive + PartialOrd>(a: &[T], b: &[T]) -> Vec<T> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let mut least = Vec::with_capacity(a.len() + b.len() - 1);
    let (mut i, mut j) = (0, 0);
    while i + 1 < a.len() && j + 1 < b.len() {
        least.push(a[i] + b[j]);
        let steps_in_a = a[i + 1] + b[j] < a[i] + b[j + 1];
        i += steps_in_a as usize;
        j += !steps_in_a as usize;
    }
    // One side is at its end, so only the other moves on.
    least.extend(a[i..].iter().map(|&value| value + b[j]));
    least.extend(b[j + 1..].iter().map(|&value| a[i] + value));
    least
}
