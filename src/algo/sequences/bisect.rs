//! Binary search on a predicate. If it changes once over a range, each probe rules out half.

use crate::algo::bounds::{closed_ends, narrow, real_ends};
use std::ops::RangeBounds;

/// The least integer for which `holds` is true, where it is false and then true. O(log width) probes.
///
/// # Panics
/// If the range is reversed or lacks an end.
///
/// ```
/// assert_eq!(ricochet::algo::first_true(0..=100, |x| x * x >= 50), Some(8));
/// ```
#[doc(alias("parametric search", "bisection", "binary search", "이분 탐색"))]
#[doc(alias("매개 변수 탐색"))]
#[track_caller]
pub fn first_true<T: Copy + TryInto<i128> + TryFrom<i128>>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (first, last) = closed_ends(range)?;
    let found = change_point(first, last, |x| holds(narrow(x)));
    (found < last || holds(narrow(last))).then(|| narrow(found))
}

/// The greatest integer for which `holds` is true, where it is true and then false. O(log width) probes.
///
/// ```
/// assert_eq!(ricochet::algo::last_true(0..=100, |x| x * x <= 50), Some(7));
/// ```
#[doc(alias("binary search", "이분 탐색", "매개 변수 탐색"))]
#[track_caller]
pub fn last_true<T: Copy + TryInto<i128> + TryFrom<i128>>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (first, last) = closed_ends(range)?;
    let found = change_point(first, last, |x| !holds(narrow(x + 1)));
    (found > first || holds(narrow(first))).then(|| narrow(found))
}

/// Finds the least real for which `holds` is true, where it is false and then true, or the range's end if
/// it never holds. It finds every digit of an `f64`, however wide the range, in
/// O(log(width / precision)) probes: 53 + log₂(width / result), and never over 170.
///
/// # Panics
/// If the range is reversed or lacks an end.
///
/// ```
/// let root = ricochet::algo::first_true_real(0.0..=2.0, |x| x * x >= 2.0);
/// assert!((root - 2f64.sqrt()).abs() < 1e-12);
/// ```
#[doc(alias("bisection", "real binary search", "이분 탐색", "매개 변수 탐색"))]
#[track_caller]
pub fn first_true_real(range: impl RangeBounds<f64>, mut holds: impl FnMut(f64) -> bool) -> f64 {
    const TINY: f64 = f64::MIN_POSITIVE;
    let (mut low, mut high) = real_ends(range);
    for probe in 0.. {
        // Halving the width keeps the probes near the result, where `holds` is least likely to overflow.
        // But it may take 2,000 steps, so in the end the number of floats in the range is halved.
        let middle = if probe < 100 {
            low.max(f64::MIN) / 2.0 + high.min(f64::MAX) / 2.0
        } else if low < TINY && TINY < high {
            TINY
        } else if low < -TINY && -TINY < high {
            -TINY
        } else if -TINY <= low && high <= TINY {
            break;
        } else {
            f64::from_bits(((low.to_bits() as u128 + high.to_bits() as u128) / 2) as u64)
        };
        if middle <= low || middle >= high {
            break;
        }
        if holds(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
    high
}

/// The first of `low..high` that holds, or `high`.
fn change_point(mut low: i128, mut high: i128, mut holds: impl FnMut(i128) -> bool) -> i128 {
    while low < high {
        let middle = low + (high.abs_diff(low) / 2) as i128;
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
