//! (min, +) convolution. If one side is convex, the best index into the other never falls as the sum of the
//! indices grows. If both are, each result is one step on from the last, on one side or the other.

use super::conditions::assert_convex;
use super::monotone::row_minima;
use crate::algo::algebra::{Number, Weight};
use crate::algo::graph::headroom::has_room;

/// Finds the least `convex[i] + other[j]` with i + j = k, for each k, in O(n + m log(n + m)). The result is empty if
/// either side is. For (max, +) with a concave side, negate both.
///
/// # Panics
/// If the steps of `convex` fall somewhere, or a result does not fit `T`.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(min_plus_convex(&[3, 0, 1], &[0, 9, 1]), [3, 0, 1, 1, 2]);
/// ```
#[doc(alias(
    "min-plus convolution",
    "max-plus convolution",
    "tropical convolution",
    "민코프스키 합"
))]
#[track_caller]
pub fn min_plus_convex<T: Number>(convex: &[T], other: &[T]) -> Vec<T> {
    assert_convex(convex);
    if convex.is_empty() || other.is_empty() {
        return Vec::new();
    }
    let rows = convex.len() + other.len() - 1;
    let band = |k: usize| (k.saturating_sub(convex.len() - 1), other.len().min(k + 1));
    let best = if has_room(convex.iter().chain(other).copied(), 2) {
        row_minima(rows, band, |k, j| convex[k - j] + other[j])
    } else {
        row_minima(rows, band, |k, j| convex[k - j].to_wide().plus(other[j].to_wide()))
    };
    let sum = |(k, j): (usize, u32)| convex[k - j as usize].plus(other[j as usize]);
    best.into_iter().enumerate().map(sum).collect()
}

/// Does as [`min_plus_convex`] in O(n + m), where both sides are convex. So is the result.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(min_plus_both_convex(&[3, 0, 1], &[0, 2]), [3, 0, 1, 3]);
/// ```
#[doc(alias("min-plus convolution", "merge slopes", "민코프스키 합"))]
#[track_caller]
pub fn min_plus_both_convex<T: Number>(a: &[T], b: &[T]) -> Vec<T> {
    assert_convex(a);
    assert_convex(b);
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let mut least = Vec::with_capacity(a.len() + b.len() - 1);
    let (mut i, mut j) = (0, 0);
    while i + 1 < a.len() && j + 1 < b.len() {
        least.push(a[i].plus(b[j]));
        let steps_in_a = match (a[i + 1].checked_plus(b[j]), a[i].checked_plus(b[j + 1])) {
            (Some(in_a), Some(in_b)) => in_a < in_b,
            // A sum that is too low is the next result, and one that is too high is not.
            (None, _) => b[j] < T::default(),
            (_, None) => a[i] > T::default(),
        };
        i += steps_in_a as usize;
        j += !steps_in_a as usize;
    }
    // One side is at its end, so only the other moves on.
    least.extend(a[i..].iter().map(|&value| value.plus(b[j])));
    least.extend(b[j + 1..].iter().map(|&value| a[i].plus(value)));
    least
}
