//! The monotone queue optimisation. Under the quadrangle inequality, once a later cut is as good as an earlier one,
//! it stays so for every longer prefix. A queue holds the cuts that are still best for some prefix, and a search
//! finds where each new one takes over.

use super::conditions::checked_total;
use crate::algo::algebra::{Number, Weight};
use std::collections::VecDeque;

/// Cuts `0..n` into any number of non-empty ranges at the least total cost, in O(n log n) calls. The result is that
/// cost and the cuts, 0 and n included.
///
/// `cost(l, r)` is that of `l..r`, and must obey the quadrangle inequality, as in
/// [`best_partition`](super::best_partition). With a penalty added to it, this is the usual inner step of
/// [`lagrangian_minimum`](super::lagrangian_minimum).
///
/// # Panics
/// If the total does not fit `T`, or if moving one cut of the result shows that the inequality is broken.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let sums = [0, 4, 5, 6, 8, 12];
/// let square = |l: usize, r: usize| i64::pow(sums[r] - sums[l], 2);
/// assert_eq!(best_free_partition(5, |l, r| square(l, r) + 10), (78, vec![0, 1, 4, 5]));
///
/// let (in_two_parts, _) = lagrangian_minimum(2, 0..=square(0, 5), |penalty| {
///     let (total, cuts) = best_free_partition(5, |l, r| square(l, r) + penalty);
///     (total, cuts.len() - 1)
/// });
/// assert_eq!(in_two_parts, 72);
/// ```
#[doc(alias("monotone queue optimization", "1D/1D DP", "least weight subsequence", "LARSCH"))]
#[doc(alias("단조 큐를 이용한 최적화"))]
#[track_caller]
pub fn best_free_partition<T: Number>(
    n: usize,
    mut cost: impl FnMut(usize, usize) -> T,
) -> (T, Vec<usize>) {
    let last_cuts = best_last_cuts(n, &mut cost)
        .or_else(|| best_last_cuts(n, |l, r| cost(l, r).to_wide()))
        .expect("a sum does not fit 128 bits");
    let mut cuts =
        Vec::from_iter(std::iter::successors(Some(n), |&end| (end > 0).then(|| last_cuts[end])));
    cuts.reverse();
    (checked_total(&cuts, cost), cuts)
}

/// Where the last part of each prefix starts, or `None` if a sum overflows.
fn best_last_cuts<T: Weight>(
    n: usize,
    mut cost: impl FnMut(usize, usize) -> T,
) -> Option<Vec<usize>> {
    let (mut best, mut last_cuts) = (vec![T::default(); n + 1], vec![0; n + 1]);
    // Each cut, and the first end for which it is the best.
    let mut queue: VecDeque<(usize, usize)> = VecDeque::new();
    for new in 0..n {
        let mut wins = |old: usize, end: usize| {
            Some(
                best[new].checked_plus(cost(new, end))?
                    <= best[old].checked_plus(cost(old, end))?,
            )
        };
        // The new cut is known to win from `high` on.
        let mut high = if new == 0 { 1 } else { n + 1 };
        while let Some(&(old, first)) = queue.back() {
            let mut low = first.max(new + 1);
            if wins(old, low)? {
                high = low;
                queue.pop_back();
                continue;
            }
            // The steps double until one wins, since the takeover is most often near.
            let mut step = 1;
            while low + 1 < high {
                let end = low + step.min((high - low) / 2);
                if wins(old, end)? {
                    high = end;
                } else {
                    (low, step) = (end, (2 * step).min(n));
                }
            }
            break;
        }
        if high <= n {
            queue.push_back((new, high));
        }
        let cut = queue[0].0;
        (best[new + 1], last_cuts[new + 1]) = (best[cut].checked_plus(cost(cut, new + 1))?, cut);
        if queue.get(1).is_some_and(|next| next.1 == new + 2) {
            queue.pop_front();
        }
    }
    Some(last_cuts)
}
