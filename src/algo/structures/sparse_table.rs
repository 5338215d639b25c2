//! Sparse table: any range of fixed values is a few parts that were combined in advance.

use super::Blocks;
use crate::algo::bounds::ends;
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// Combines any range of values that do not change, in O(1).
///
/// ```
/// let lowest = ricochet::algo::SparseTable::new([5, 2, 8, 6], i32::min);
/// assert_eq!(lowest.query(2..), 6);
/// ```
#[doc(alias("sparse table", "RMQ", "disjoint sparse table", "희소 배열"))]
#[derive(Clone)]
pub struct SparseTable<T, F = fn(T, T) -> T> {
    blocks: Blocks<T>,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> SparseTable<T, F> {
    /// Builds the table, in O(n + n log n / 16) time and space. `combine` is associative, and need not commute.
    pub fn new(values: impl IntoIterator<Item = T>, combine: F) -> Self {
        SparseTable { blocks: Blocks::new(values.into_iter().collect(), &combine), combine }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.blocks.values.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The values of a range, combined.
    ///
    /// # Panics
    /// If it is empty or out of range.
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> T {
        let (start, end) = ends(range, self.blocks.values.len());
        assert!(start < end, "the range is empty");
        self.blocks.query(start, end - 1, &self.combine)
    }
}

impl<T: Debug, F> Debug for SparseTable<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.blocks.values.fmt(formatter)
    }
}
