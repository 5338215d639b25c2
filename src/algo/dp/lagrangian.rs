//! Lagrangian relaxation. Charge a penalty for each piece, instead of fixing their number. Any penalty gives
//! a lower bound on the cost with k pieces, and if that cost is convex in k, the best bound is exact. Taking
//! the best bound, and not the penalty that gives k pieces, is what makes ties harmless.

use crate::algo::bounds::closed_ends;
use std::ops::RangeBounds;

/// The least cost with exactly `count` pieces, and a penalty at which that is optimal. O(log width) calls.
///
/// `solve(penalty)` gives the least of cost + penalty · pieces over any number of pieces, and that number;
/// on ties any of them will do. The least cost must be convex in the number of pieces, `count` must be
/// possible, and `penalties` must hold what one more piece saves there, or what one fewer costs.
/// To maximize, negate the costs.
///
/// # Panics
/// If the range is empty, reversed or lacks an end.
///
/// ```
/// // The cheapest two of these: with a penalty, take each that comes out negative.
/// let prices = [5, 3, 5, 5];
/// let (cost, _) = ricochet::algo::prelude::lagrangian_minimum(2, -9..=9, |penalty| {
///     let taken = prices.iter().map(|price| price + penalty).filter(|&net| net < 0);
///     (taken.clone().sum(), taken.count())
/// });
/// assert_eq!(cost, 8);
/// ```
#[doc(alias("aliens trick", "WQS binary search", "lambda optimization"))]
#[track_caller]
pub fn lagrangian_minimum(
    count: usize,
    penalties: impl RangeBounds<i64>,
    mut solve: impl FnMut(i64) -> (i64, usize),
) -> (i64, i64) {
    let (mut low, mut high) = closed_ends(penalties).expect("the range is empty");
    let mut best = (i128::MIN, low);
    while low <= high {
        let penalty = low + (high - low) / 2;
        let (total, pieces) = solve(penalty as i64);
        best = best.max((total as i128 - penalty * count as i128, penalty));
        if pieces == count {
            break;
        }
        if pieces > count {
            low = penalty + 1;
        } else {
            high = penalty - 1;
        }
    }
    (best.0 as i64, best.1 as i64)
}
