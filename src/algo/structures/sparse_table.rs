//! Sparse table. Row `k` combines every run of 2ᵏ values, and two runs that overlap make any range.

use crate::algo::bounds::ends;
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// Range queries in O(1) on values that do not change.
///
/// ```
/// let lowest = ricochet::algo::SparseTable::new([5, 2, 8, 6], i32::min);
/// assert_eq!(lowest.query(2..), 6);
/// ```
#[doc(alias("sparse table", "RMQ"))]
#[derive(Clone)]
pub struct SparseTable<T, F = fn(T, T) -> T> {
    rows: Vec<Vec<T>>,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> SparseTable<T, F> {
    /// O(n log n) in time and space. `combine` is associative and `combine(x, x)` is `x`, as for
    /// min, max, gcd, and, or.
    pub fn new(values: impl IntoIterator<Item = T>, combine: F) -> Self {
        let mut rows = vec![values.into_iter().collect::<Vec<T>>()];
        for k in 0..rows[0].len().max(1).ilog2() as usize {
            let pairs = rows[k].iter().zip(&rows[k][1 << k..]);
            rows.push(pairs.map(|(a, b)| combine(a.clone(), b.clone())).collect());
        }
        SparseTable { rows, combine }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.rows[0].len()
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
        let (start, end) = ends(range, self.rows[0].len());
        let k = (end - start).checked_ilog2().expect("the range is empty") as usize;
        (self.combine)(self.rows[k][start].clone(), self.rows[k][end - (1 << k)].clone())
    }
}

impl<T: Debug, F> Debug for SparseTable<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.rows[0].fmt(formatter)
    }
}
