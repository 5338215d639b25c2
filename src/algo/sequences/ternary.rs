//! Ternary search. Where a function falls and then rises, two probes tell which side its lowest
//! point is on. For the highest point, negate it or wrap it in `Reverse`.

use super::bisect::change_point;
use crate::algo::bounds::{closed_ends, narrow, real_ends};
use std::ops::RangeBounds;

/// The first integer where `cost` is least. It must fall strictly, and then never fall. O(log width)
/// probes.
///
/// # Panics
/// If the range is empty or lacks an end.
///
/// ```
/// assert_eq!(ricochet::algo::argmin(-10..=10, |x: i32| (x - 3).abs()), 3);
/// ```
#[doc(alias("ternary search"))]
#[track_caller]
pub fn argmin<T: Copy + TryInto<i128> + TryFrom<i128>, C: PartialOrd>(
    range: impl RangeBounds<T>,
    mut cost: impl FnMut(T) -> C,
) -> T {
    let (first, last) = closed_ends(range).expect("the range is empty");
    narrow(change_point(first, last, |x| cost(narrow(x)) <= cost(narrow(x + 1))))
}

/// As [`argmin`], over reals. The probes cut in the golden ratio, so that each serves twice: 102 of them
/// narrow the range by 10²⁰.
///
/// # Panics
/// If the range is reversed.
///
/// ```
/// let best = ricochet::algo::argmin_real(0.0..=9.0, |x| (x - 2.5).abs());
/// assert!((best - 2.5).abs() < 1e-9);
/// ```
#[track_caller]
pub fn argmin_real<C: PartialOrd>(
    range: impl RangeBounds<f64>,
    mut cost: impl FnMut(f64) -> C,
) -> f64 {
    const SHORT: f64 = 0.381_966_011_250_105;
    let (mut low, mut high) = real_ends(range);
    let mut probe = |x| (x, cost(x));
    let mut left = probe(low + (high - low) * SHORT);
    let mut right = probe(high - (high - low) * SHORT);
    for _ in 0..100 {
        if left.1 <= right.1 {
            (high, right) = (right.0, left);
            left = probe(right.0 - (right.0 - low) * SHORT);
        } else {
            (low, left) = (left.0, right);
            right = probe(left.0 + (high - left.0) * SHORT);
        }
    }
    left.0
}
