//! A set of integers as its maximal intervals. An insertion swallows those that it touches, and each
//! is swallowed only once.

use crate::algo::bounds::closed_ends;
use std::collections::BTreeMap;
use std::ops::{Range, RangeBounds};

/// A set of integers, changed a range at a time. Methods take amortised O(log n) for n intervals.
///
/// # Panics
/// If a range is reversed or lacks an end, or one that is inserted holds `i64::MAX`.
///
/// ```
/// let mut painted = ricochet::algo::IntervalSet::new();
/// painted.insert(1..5);
/// painted.insert(5..=8);
/// painted.remove(3..4);
/// assert!(painted.iter().eq([1..3, 4..9]));
/// assert_eq!((painted.covered(), painted.first_missing(4)), (7, 9));
/// ```
#[doc(alias("range set", "Chtholly", "구간 집합"))]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IntervalSet {
    ends_by_start: BTreeMap<i64, i64>,
    covered: u64,
}

impl IntervalSet {
    /// Makes an empty one.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a range.
    #[track_caller]
    pub fn insert(&mut self, range: impl RangeBounds<i64>) {
        let Some((first, last)) = closed_ends(range) else { return };
        let mut start = first as i64;
        let mut end = (last as i64).checked_add(1).expect("a range holds i64::MAX");
        while let Some(old) = self.take_last(start.saturating_sub(1), end.saturating_add(1)) {
            (start, end) = (start.min(old.start), end.max(old.end));
        }
        self.put(start..end);
    }

    /// Takes a range out.
    #[track_caller]
    pub fn remove(&mut self, range: impl RangeBounds<i64>) {
        let Some((first, last)) = closed_ends(range) else { return };
        let (start, end) = (first as i64, (last as i64).saturating_add(1));
        while let Some(old) = self.take_last(start, end) {
            self.put(old.start..start);
            self.put(end..old.end);
        }
    }

    /// The interval that holds `x`, if the set has it.
    pub fn around(&self, x: i64) -> Option<Range<i64>> {
        let (&start, &end) = self.ends_by_start.range(..=x).next_back()?;
        (x < end).then_some(start..end)
    }

    /// The least integer from `x` on that the set lacks.
    #[doc(alias("mex"))]
    pub fn first_missing(&self, x: i64) -> i64 {
        self.around(x).map_or(x, |interval| interval.end)
    }

    /// How many integers it has, in O(1).
    ///
    /// # Panics
    /// If that does not fit `i64`.
    #[track_caller]
    pub fn covered(&self) -> i64 {
        assert!(self.covered <= i64::MAX as u64, "the count does not fit i64");
        self.covered as i64
    }

    /// The intervals, from left to right. No two touch.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Range<i64>> + '_ {
        self.ends_by_start.iter().map(|(&start, &end)| start..end)
    }

    /// Takes out the last interval that meets `start..end`.
    fn take_last(&mut self, start: i64, end: i64) -> Option<Range<i64>> {
        let (&from, &to) =
            self.ends_by_start.range(..end).next_back().filter(|&(_, &to)| to > start)?;
        self.ends_by_start.remove(&from);
        self.covered -= to.abs_diff(from);
        Some(from..to)
    }

    fn put(&mut self, interval: Range<i64>) {
        if !interval.is_empty() {
            self.covered += interval.end.abs_diff(interval.start);
            self.ends_by_start.insert(interval.start, interval.end);
        }
    }
}
