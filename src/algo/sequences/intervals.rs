//! Intervals of integers, taken in order of their starts.

use crate::algo::bounds::closed_ends;
use std::ops::{Range, RangeBounds};

/// The union of some ranges, as the fewest there can be, in order: ranges that touch are joined. O(n log n).
///
/// # Panics
/// If a range is reversed or lacks an end, or holds `i64::MAX`.
///
/// ```
/// assert_eq!(ricochet::algo::merge_intervals([5..7, 0..2, 2..3]), [0..3, 5..7]);
/// ```
#[doc(alias("union of intervals", "sweeping", "스위핑"))]
#[track_caller]
pub fn merge_intervals(ranges: impl IntoIterator<Item = impl RangeBounds<i64>>) -> Vec<Range<i64>> {
    let mut merged: Vec<Range<i64>> = Vec::new();
    for (start, end, _) in by_start(ranges) {
        match merged.last_mut() {
            Some(last) if start <= last.end => last.end = last.end.max(end),
            _ => merged.push(start..end),
        }
    }
    merged
}

/// The indices of the fewest ranges that together hold every integer of `target`, from left to right, if
/// any do. O(n log n).
///
/// # Panics
/// As [`merge_intervals`].
///
/// ```
/// assert_eq!(ricochet::algo::interval_cover(0..9, [4..9, 0..3, 0..5]), Some(vec![2, 0]));
/// ```
#[doc(alias("interval covering", "구간 덮기"))]
#[track_caller]
pub fn interval_cover(
    target: impl RangeBounds<i64>,
    ranges: impl IntoIterator<Item = impl RangeBounds<i64>>,
) -> Option<Vec<usize>> {
    let (mut reached, goal) = half_open(target).unwrap_or_default();
    let mut rest = by_start(ranges).into_iter().peekable();
    let mut chosen = Vec::new();
    while reached < goal {
        let started = std::iter::from_fn(|| rest.next_if(|range| range.0 <= reached));
        let (_, end, index) =
            started.max_by_key(|range| range.1).filter(|range| range.1 > reached)?;
        chosen.push(index);
        reached = end;
    }
    Some(chosen)
}

/// The start, the end and the index of each range that is not empty.
#[track_caller]
fn by_start(ranges: impl IntoIterator<Item = impl RangeBounds<i64>>) -> Vec<(i64, i64, usize)> {
    let mut sorted = Vec::new();
    for (index, range) in ranges.into_iter().enumerate() {
        sorted.extend(half_open(range).map(|(start, end)| (start, end, index)));
    }
    sorted.sort_unstable();
    sorted
}

#[track_caller]
fn half_open(range: impl RangeBounds<i64>) -> Option<(i64, i64)> {
    let (first, last) = closed_ends(range)?;
    Some((first as i64, (last as i64).checked_add(1).expect("a range holds i64::MAX")))
}
