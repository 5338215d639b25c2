//! Mo's order. With the ranges sorted by the block of their start, and then to and fro by their end,
//! one window visits them all in O(n√q) single steps.

use crate::algo::bounds::ends;
use std::ops::RangeBounds;

/// What [`mo`] asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoStep {
    /// This position joins the window, as its first.
    AddLeft(usize),
    /// This position joins the window, as its last.
    AddRight(usize),
    /// The window's first position leaves.
    RemoveLeft(usize),
    /// The window's last position leaves.
    RemoveRight(usize),
    /// The window is now the range of this index.
    Answer(usize),
}

/// Moves a window, empty at first, onto each of `ranges` within `0..n`, in O(n√q + q log q) steps.
///
/// # Panics
/// If a range is reversed or out of range.
///
/// ```
/// use ricochet::algo::{mo, MoStep::*};
///
/// let (values, mut sum, mut sums) = ([3, 1, 4, 1], 0, [0; 2]);
/// mo(4, [1..4, 0..2], |step| match step {
///     AddLeft(at) | AddRight(at) => sum += values[at],
///     RemoveLeft(at) | RemoveRight(at) => sum -= values[at],
///     Answer(query) => sums[query] = sum,
/// });
/// assert_eq!(sums, [6, 4]);
/// ```
#[doc(alias("sqrt decomposition", "offline queries", "Mo algorithm", "모스 알고리즘"))]
#[doc(alias("오프라인 쿼리", "제곱근 분할법"))]
#[track_caller]
pub fn mo(
    n: usize,
    ranges: impl IntoIterator<Item = impl RangeBounds<usize>>,
    mut take: impl FnMut(MoStep),
) {
    let (mut left, mut right) = (0, 0);
    for ((start, end), query) in mo_order(n, ranges) {
        for at in (start..left).rev() {
            take(MoStep::AddLeft(at));
        }
        for at in right..end {
            take(MoStep::AddRight(at));
        }
        for at in left..start {
            take(MoStep::RemoveLeft(at));
        }
        for at in (end..right).rev() {
            take(MoStep::RemoveRight(at));
        }
        (left, right) = (start, end);
        take(MoStep::Answer(query));
    }
}

/// The ends and the index of each range, in the order in which to visit them.
#[track_caller]
pub(super) fn mo_order(
    n: usize,
    ranges: impl IntoIterator<Item = impl RangeBounds<usize>>,
) -> Vec<((usize, usize), usize)> {
    let mut queries = Vec::new();
    for range in ranges {
        queries.push((ends(range, n), queries.len()));
    }
    let block = 1 + (1.2 * n as f64 / (queries.len() as f64 + 1.0).sqrt()) as usize;
    queries.sort_by_cached_key(|&((start, end), _)| {
        (start / block, if start / block % 2 == 0 { end } else { n - end })
    });
    queries
}
