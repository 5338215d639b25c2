//! Indices and ranges, checked in one place so that every panic reads the same.

use std::ops::{Bound::*, RangeBounds};

/// `index`, which must be below `len`.
#[track_caller]
pub fn checked(index: usize, len: usize) -> usize {
    assert!(index < len, "index {index} is out of 0..{len}");
    index
}

/// The half-open ends of `range`, which must lie within `0..len`.
#[track_caller]
pub fn ends(range: impl RangeBounds<usize>, len: usize) -> (usize, usize) {
    let start = match range.start_bound() {
        Included(&start) => start,
        Excluded(start) => start.saturating_add(1),
        Unbounded => 0,
    };
    let end = match range.end_bound() {
        Included(end) => end.saturating_add(1),
        Excluded(&end) => end,
        Unbounded => len,
    };
    assert!(start <= end && end <= len, "range {start}..{end} is reversed or out of 0..{len}");
    (start, end)
}

/// The first and the last of a range of any integers, unless it is empty. It must have both ends, and
/// not be reversed.
#[track_caller]
pub fn closed_ends<T: Copy + TryInto<i128>>(range: impl RangeBounds<T>) -> Option<(i128, i128)> {
    let wide = |bound| match bound {
        Included(&end) => T::try_into(end).ok().map(|end| (end, 0)),
        Excluded(&end) => T::try_into(end).ok().map(|end| (end, 1)),
        Unbounded => None,
    };
    let both = wide(range.start_bound()).zip(wide(range.end_bound()));
    let ((low, past), (high, before)) = both.expect("the range lacks an end, or is beyond i128");
    // `3..=2` is as empty as `3..3`.
    assert!(low.saturating_sub(1 - before) <= high, "range {low}..{high} is reversed");
    let (first, last) = (low.checked_add(past)?, high.checked_sub(before)?);
    (first <= last).then_some((first, last))
}

/// The ends of a range of reals, which must have both and not be reversed.
#[track_caller]
pub fn real_ends(range: impl RangeBounds<f64>) -> (f64, f64) {
    let (Included(&low) | Excluded(&low), Included(&high) | Excluded(&high)) =
        (range.start_bound(), range.end_bound())
    else {
        panic!("the range lacks an end")
    };
    assert!(low <= high, "range {low}..={high} is reversed");
    (low, high)
}

/// Narrows a value that lies between [`closed_ends`].
pub fn narrow<T: TryFrom<i128>>(value: i128) -> T {
    T::try_from(value).ok().unwrap()
}

/// The half-open ranks of the values within `range`. `count(value, or_equal)` counts those below.
#[track_caller]
pub fn rank_ends<T>(
    range: impl RangeBounds<T>,
    len: usize,
    count: impl Fn(&T, bool) -> usize,
) -> (usize, usize)
where
    T: Ord,
{
    let (low, high) = (range.start_bound(), range.end_bound());
    if let (Included(low) | Excluded(low), Included(high) | Excluded(high)) = (low, high) {
        assert!(low <= high, "the range of values is reversed");
    }
    let start = match low {
        Included(low) => count(low, false),
        Excluded(low) => count(low, true),
        Unbounded => 0,
    };
    let end = match high {
        Included(high) => count(high, true),
        Excluded(high) => count(high, false),
        Unbounded => len,
    };
    (start, end.max(start))
}

/// As [`closed_ends`], where a missing end is that of `i64`.
#[track_caller]
pub fn open_ends(range: impl RangeBounds<i64>) -> Option<(i64, i64)> {
    let closed = |bound, end| if bound == Unbounded { Included(end) } else { bound };
    let bounds = (closed(range.start_bound(), &i64::MIN), closed(range.end_bound(), &i64::MAX));
    closed_ends::<i64>(bounds).map(|(first, last)| (first as i64, last as i64))
}
