//! Ternary search. Where a function falls and then rises, two probes tell which side its lowest
//! point is on. They cut in about the golden ratio, so that the better one serves again.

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
    let mut probe = |x: i128| (x, cost(narrow(x)));
    // The probes are far apart, since a float may cost the same at two large neighbours.
    let step = |room: u128| (room / 8 * 3).max(1) as i128;
    let mut best = probe(low + (high.abs_diff(low) / 8 * 3) as i128);
    while low < high {
        let (below, above) = (best.0.abs_diff(low), high.abs_diff(best.0));
        let (left, right) = if below > above {
            (probe(best.0 - step(below)), best)
        } else {
            let next = probe(best.0 + step(above));
            (best, next)
        };
        if is_less(&right.1, &left.1) {
            (low, best) = (left.0 + 1, right);
        } else {
            (high, best) = (right.0 - 1, left);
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
    const SHORT: f64 = 0.381_966_011_250_105;
    let towards = |from: f64, to: f64| from + (to * SHORT - from * SHORT);
    let (low, high) = real_ends(range);
    let (mut low, mut high) = (low.max(f64::MIN), high.min(f64::MAX));
    let precision = ((high - low) * 1e-20).min(1e-12);
    let mut probe = |x| (x, cost(x));
    let (mut best, mut at_zero) = (probe(towards(low, high)), None);
    while high - low > precision {
        let x = towards(best.0, if best.0 - low > high - best.0 { low } else { high });
        if x == best.0 || x <= low || x >= high {
            break;
        }
        let (left, right) = if x < best.0 { (probe(x), best) } else { (best, probe(x)) };
        let mut goes_right = is_less(&right.1, &left.1);
        // Far out, both costs may have overflowed or levelled off. Then the cost at zero breaks the tie.
        if !goes_right && !is_less(&left.1, &right.1) && right.0 < 0.0 && 0.0 <= high {
            goes_right = is_less(&at_zero.get_or_insert_with(|| probe(0.0)).1, &right.1);
        }
        if goes_right {
            (low, best) = (left.0, right);
        } else {
            (high, best) = (right.0, left);
        }
    }
    assert!(!is_nan(&best.1), "the cost is NaN");
    best.0
}

/// A NaN counts as the greatest cost.
fn is_less<C: PartialOrd>(a: &C, b: &C) -> bool {
    a.partial_cmp(b).map_or_else(|| !is_nan(a), |order| order.is_lt())
}

fn is_nan<C: PartialOrd>(cost: &C) -> bool {
    cost.partial_cmp(cost).is_none()
}
