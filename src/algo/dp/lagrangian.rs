//! Lagrangian relaxation. Charge a penalty for each piece, instead of fixing their number. Any penalty gives
//! a lower bound on the cost with k pieces, and if that cost is convex in k, the best bound is exact. Taking
//! the best bound, and not the penalty that gives k pieces, is what makes ties harmless.

use crate::algo::bounds::closed_ends;
use crate::algo::graph::headroom::narrowed;
use std::ops::RangeBounds;

/// Finds the least cost with exactly `count` pieces, and a penalty at which that is optimal, in O(log width) calls.
///
/// `solve(penalty)` gives the least of cost + penalty · pieces over any number of pieces, and that number;
/// on ties any of them will do. The least cost must be convex in the number of pieces. `penalties` must hold what
/// one more piece saves at `count`, or what one fewer costs. If the search runs off an end of the range, `solve`
/// is called once just beyond it, to check that. To maximize, negate the costs.
///
/// # Panics
/// If no penalty in the range gives `count` pieces, if the range lacks an end, or if the cost does not fit `i64`.
///
/// ```
/// // The cheapest two of these: with a penalty, take each that comes out negative.
/// let prices = [5, 3, 5, 5];
/// let (cost, _) = ricochet::algo::lagrangian_minimum(2, -9..=9, |penalty| {
///     let taken = prices.iter().map(|price| price + penalty).filter(|&net| net < 0);
///     (taken.clone().sum(), taken.count())
/// });
/// assert_eq!(cost, 8);
/// ```
#[doc(alias(
    "aliens trick",
    "WQS binary search",
    "lambda optimization",
    "Aliens 트릭",
    "에일리언 트릭",
    "Lagrangian relaxation"
))]
#[track_caller]
pub fn lagrangian_minimum(
    count: usize,
    penalties: impl RangeBounds<i64>,
    mut solve: impl FnMut(i64) -> (i64, usize),
) -> (i64, i64) {
    let (first, last) = closed_ends(penalties).expect("the range is empty");
    let mut bound_at = |penalty: i64| {
        let (total, pieces) = solve(penalty);
        (total as i128 - penalty as i128 * count as i128, pieces)
    };
    let (mut low, mut high, mut best) = (first, last, (i128::MIN, 0));
    while low <= high {
        let penalty = low + (high - low) / 2;
        let (bound, pieces) = bound_at(penalty as i64);
        best = best.max((bound, penalty as i64));
        if pieces == count {
            return (narrowed(best.0), best.1);
        }
        if pieces > count {
            low = penalty + 1;
        } else {
            high = penalty - 1;
        }
    }
    if high < first || low > last {
        // The bound is concave in the penalty, so one at the range's end is the best unless the next is better.
        let (beyond, side) = if high < first { (high, "lower") } else { (low, "higher") };
        let is_best = i64::try_from(beyond).is_ok_and(|beyond| bound_at(beyond).0 <= best.0);
        assert!(
            is_best,
            "no penalty in {first}..={last} gives {count} pieces: only a {side} one could"
        );
    }
    (narrowed(best.0), best.1)
}
