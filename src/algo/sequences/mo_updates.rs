//! Mo's order with time as a third direction. Both ends are sorted by block, and then the time.

use crate::algo::bounds::{checked, ends};
use std::ops::RangeBounds;

/// What [`mo_with_updates`] asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimedStep {
    /// This position joins the window.
    Add(usize),
    /// This position leaves it.
    Remove(usize),
    /// The update of this index is done, or undone: swap its value with the one at its position, which
    /// is out of the window meanwhile.
    Swap(usize),
    /// The window and the time are now those of the query of this index.
    Answer(usize),
}

/// Moves a window onto each query's range, as [`mo`](super::mo) does, while single values change.
/// `updates` has the position of each change, and a query is
/// a range and how many changes precede it. O(n^(5/3)) steps for about n of each.
///
/// # Panics
/// If a range, a position or a time is out of range.
///
/// ```
/// use ricochet::algo::{mo_with_updates, TimedStep::*};
///
/// let (mut values, mut new, mut sum, mut sums) = ([3, 1, 4], [10], 0, [0; 2]);
/// mo_with_updates(3, &[1], [(0..2, 0), (0..2, 1)], |step| match step {
///     Add(at) => sum += values[at],
///     Remove(at) => sum -= values[at],
///     Swap(update) => std::mem::swap(&mut values[1], &mut new[update]),
///     Answer(query) => sums[query] = sum,
/// });
/// assert_eq!(sums, [4, 13]);
/// ```
#[doc(alias("Mo with updates", "3D Mo", "모스 알고리즘", "오프라인 쿼리"))]
#[track_caller]
pub fn mo_with_updates(
    n: usize,
    updates: &[usize],
    queries: impl IntoIterator<Item = (impl RangeBounds<usize>, usize)>,
    mut take: impl FnMut(TimedStep),
) {
    let mut sorted = Vec::new();
    for (range, time) in queries {
        sorted.push((ends(range, n), checked(time, updates.len() + 1), sorted.len()));
    }
    let volume = (n as f64).powi(2) * (updates.len() + 1) as f64;
    let block = 1 + (volume / (sorted.len() + 1) as f64).cbrt() as usize;
    let to_and_fro = |outer: usize, inner: usize| if outer % 2 == 0 { inner } else { !inner };
    sorted.sort_unstable_by_key(|&((start, end), time, _)| {
        (start / block, to_and_fro(start / block, end / block), to_and_fro(end / block, time))
    });
    let (mut left, mut right, mut now) = (0, 0, 0);
    for ((start, end), time, query) in sorted {
        for at in (start..left).chain(right..end) {
            take(TimedStep::Add(at));
        }
        for at in (left..start).chain(end..right) {
            take(TimedStep::Remove(at));
        }
        for update in (now..time).chain((time..now).rev()) {
            let at = checked(updates[update], n);
            let is_inside = (start..end).contains(&at);
            if is_inside {
                take(TimedStep::Remove(at));
            }
            take(TimedStep::Swap(update));
            if is_inside {
                take(TimedStep::Add(at));
            }
        }
        (left, right, now) = (start, end, time);
        take(TimedStep::Answer(query));
    }
}
