//! Wavelet matrix: a value is found, or counted, one bit of its rank at a time.

use super::by_value::{within, ByValue};
use super::levels::Level;
use crate::algo::bounds::{checked, ends};
use std::ops::{Bound::Included, RangeBounds};
use std::sync::OnceLock;

/// Finds the k-th smallest value, or counts values, in any range of a sequence that does not change.
/// Methods take O(log n).
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// let values = ricochet::algo::WaveletMatrix::new([50, 10, 40, 10, 30]);
/// assert_eq!(values.kth(2.., 1), 30);
/// assert_eq!(values.count_in(..4, 10..45), 3);
/// ```
#[doc(alias("wavelet tree", "merge sort tree", "k-th smallest", "웨이블릿 트리"))]
#[doc(alias("머지 소트 트리"))]
#[derive(Clone, Debug)]
pub struct WaveletMatrix<T> {
    values: ByValue<T>,
    /// Made at their first use. Counting one value needs only its positions.
    levels: OnceLock<Vec<Level>>,
}

impl<T: Ord + Clone> WaveletMatrix<T> {
    /// Builds it from the sequence, in O(n log n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        WaveletMatrix { values: ByValue::new(values), levels: OnceLock::new() }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.values.positions.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value of rank `k`, from 0, among those of a range.
    #[track_caller]
    pub fn kth(&self, range: impl RangeBounds<usize>, mut k: usize) -> T {
        let mut span = ends(range, self.len());
        checked(k, span.1 - span.0);
        let mut rank = 0;
        for level in self.levels() {
            let parts = level.parts(span);
            let zeros = parts[0].1 - parts[0].0;
            let bit = (k >= zeros) as usize;
            k -= zeros * bit;
            rank = 2 * rank + bit;
            span = parts[bit];
        }
        self.values.distinct[rank].clone()
    }

    /// How many values of a range lie within `values`.
    #[track_caller]
    pub fn count_in(&self, range: impl RangeBounds<usize>, values: impl RangeBounds<T>) -> usize {
        let span = ends(range, self.len());
        let distinct = &self.values.distinct;
        if let (Included(value), Included(last)) = (values.start_bound(), values.end_bound()) {
            if value == last {
                let Ok(rank) = distinct.binary_search(value) else { return 0 };
                let positions = self.values.positions_of(rank);
                let before = |end: usize| positions.partition_point(|&at| (at as usize) < end);
                return before(span.1) - before(span.0);
            }
        }
        let (low, high) = within(distinct, values);
        // The two bounds go down together for as long as their bits agree.
        let (mut spans, mut count) = ([span; 2], 0);
        for (level, shift) in self.levels().iter().zip((0..self.levels().len()).rev()) {
            let lower = level.parts(spans[0]);
            let upper = if spans[0] == spans[1] { lower } else { level.parts(spans[1]) };
            let (low_bit, high_bit) = (low >> shift & 1, high >> shift & 1);
            count =
                count + (upper[0].1 - upper[0].0) * high_bit - (lower[0].1 - lower[0].0) * low_bit;
            spans = [lower[low_bit], upper[high_bit]];
        }
        count
    }

    fn levels(&self) -> &[Level] {
        self.levels.get_or_init(|| Level::all(self.values.ranks(), self.values.distinct.len()))
    }
}
