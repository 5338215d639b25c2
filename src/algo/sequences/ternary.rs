//! Ternary search. Where a function falls and then rises, two probes tell which side its lowest
//! point is on.

use crate::algo::bounds::{closed_ends, narrow, real_ends};
use std::ops::RangeBounds;

/// Finds the first integer where `cost` is least, in O(log width) probes. The cost must fall
/// strictly, and then never fall. For the greatest, negate it or wrap it in `Reverse`.
///
/// # Panics
/// If the range is empty or lacks an end.
///
/// ```
/// assert_eq!(ricochet::algo::argmin(-10..=10, |x: i32| (x - 3).abs()), 3);
/// ```
#[doc(alias("ternary search", "unimodal", "삼분 탐색"))]
#[track_caller]
pub fn argmin<T: Copy + TryInto<i128> + TryFrom<i128>, C: PartialOrd>(
    range: impl RangeBounds<T>,
    mut cost: impl FnMut(T) -> C,
) -> T {
    let (mut low, mut high) = closed_ends(range).expect("the range is empty");
    while low < high {
        // The probes are some way apart, since a float may cost the same at two large neighbours.
        let width = high.abs_diff(low);
        let left = low + ((width - 1) / 2 - width / 256) as i128;
        let right = left + 1 + (width / 128) as i128;
        if cost(narrow(left)) <= cost(narrow(right)) {
            high = right - 1;
        } else {
            low = left + 1;
        }
    }
    narrow(low)
}

/// Finds a real where `cost` is least, as [`argmin`] does for integers. It narrows the range to
/// 10⁻¹² and by a factor of 10²⁰, or as far as an `f64` can tell, in O(log width) probes: about 100
/// for a width of up to 10⁹.
///
/// Near a smooth minimum the costs differ by less than their rounding. There the cost at the result is
/// right to its last digits, but the result itself has only about half of them.
///
/// # Panics
/// If the range is reversed or lacks an end, or each cost that was tried is NaN.
///
/// ```
/// let best = ricochet::algo::argmin_real(0.0..=9.0, |x| (x - 2.5).abs());
/// assert!((best - 2.5).abs() < 1e-9);
/// ```
#[doc(alias("golden-section search", "ternary search", "삼분 탐색"))]
#[track_caller]
pub fn argmin_real<C: PartialOrd>(
    range: impl RangeBounds<f64>,
    mut cost: impl FnMut(f64) -> C,
) -> f64 {
    // The probes cut in the golden ratio, so that the better of two serves again.
    const SHORT: f64 = 0.381_966_011_250_105;
    let towards = |from: f64, to: f64| from + (to * SHORT - from * SHORT);
    let (low, high) = real_ends(range);
    // The next probe goes towards the end that is farther from the best so far.
    let (mut near, mut far) = (low.max(f64::MIN), high.min(f64::MAX));
    let precision = ((far - near) * 1e-20).min(1e-12);
    let mut best = towards(near, far);
    let (mut least, mut at_zero) = (cost(best), None);
    while (far - near).abs() > precision {
        let x = towards(best, far);
        if x == best {
            break;
        }
        let here = cost(x);
        let is_better = is_less(&here, &least).unwrap_or_else(|| {
            // A tie goes left. But far out, both costs may have overflowed, which the cost at zero shows.
            let goes_right = x.max(best) < 0.0
                && near.max(far) >= 0.0
                && is_less(at_zero.get_or_insert_with(|| cost(0.0)), &least) == Some(true);
            goes_right == (x > best)
        });
        if is_better {
            (near, best, least) = (best, x, here);
        } else {
            (near, far) = (x, near);
        }
    }
    assert!(!is_nan(&least), "the cost is NaN");
    best
}

/// Whether `a` is less, unless they tie. A NaN counts as the greatest cost.
fn is_less<C: PartialOrd>(a: &C, b: &C) -> Option<bool> {
    let (is_less, is_greater) = (a < b, a > b);
    if is_less != is_greater {
        return Some(is_less);
    }
    (is_nan(a) != is_nan(b)).then(|| is_nan(b))
}

fn is_nan<C: PartialOrd>(cost: &C) -> bool {
    cost.partial_cmp(cost).is_none()
}
