//! Wavelet matrix. Each level sorts the values' ranks stably by one bit, the highest first. A range
//! of one level is then two ranges of the next, found by counting ones.

use crate::algo::bounds::{checked, ends, rank_ends};
use crate::algo::Compressed;
use std::ops::RangeBounds;

/// The order of the values in any range of a sequence that does not change. Questions take O(log n).
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// let values = ricochet::algo::WaveletMatrix::new([50, 10, 40, 10, 30]);
/// assert_eq!(values.kth(2.., 1), 30);
/// assert_eq!(values.count_in(..4, 10..45), 3);
/// ```
#[doc(alias("wavelet tree", "merge sort tree"))]
#[derive(Clone, Debug)]
pub struct WaveletMatrix<T> {
    values: Compressed<T>,
    /// For each 32 places of a level, their bits and the count of the ones before them.
    levels: Vec<Vec<(u32, u32)>>,
    len: usize,
}

impl<T: Ord + Clone> WaveletMatrix<T> {
    /// O(n log n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let sequence: Vec<T> = values.into_iter().collect();
        let values = Compressed::new(sequence.iter().cloned());
        let mut ranks: Vec<usize> = sequence.iter().map(|value| values.rank(value)).collect();
        let mut levels = Vec::new();
        for bit in (0..=values.distinct().len().max(1).ilog2()).rev() {
            let mut level = vec![(0, 0); ranks.len() / 32 + 1];
            let mut parts = [Vec::new(), Vec::new()];
            for (at, rank) in ranks.into_iter().enumerate() {
                level[at / 32].0 |= (rank as u32 >> bit & 1) << (at % 32);
                parts[rank >> bit & 1].push(rank);
            }
            for block in 1..level.len() {
                level[block].1 = level[block - 1].1 + level[block - 1].0.count_ones();
            }
            levels.push(level);
            ranks = parts.concat();
        }
        WaveletMatrix { values, levels, len: sequence.len() }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value of rank `k`, from 0, among those of a range.
    #[track_caller]
    pub fn kth(&self, range: impl RangeBounds<usize>, mut k: usize) -> T {
        let mut span = ends(range, self.len);
        checked(k, span.1 - span.0);
        let mut rank = 0;
        for level in &self.levels {
            let parts = self.descend(level, span);
            let zeros = parts[0].1 - parts[0].0;
            let bit = (k >= zeros) as usize;
            k -= zeros * bit;
            rank = 2 * rank + bit;
            span = parts[bit];
        }
        self.values.distinct()[rank].clone()
    }

    /// How many values of a range lie within `values`.
    #[track_caller]
    pub fn count_in(&self, range: impl RangeBounds<usize>, values: impl RangeBounds<T>) -> usize {
        let span = ends(range, self.len);
        let distinct = self.values.distinct();
        let (low, high) = rank_ends(values, distinct.len(), |value, or_equal| {
            distinct.partition_point(|other| other < value || or_equal && other == value)
        });
        self.count_below(span, high) - self.count_below(span, low)
    }

    fn count_below(&self, mut span: (usize, usize), rank: usize) -> usize {
        let mut count = 0;
        for (level, shift) in self.levels.iter().zip((0..self.levels.len()).rev()) {
            let parts = self.descend(level, span);
            let bit = rank >> shift & 1;
            count += (parts[0].1 - parts[0].0) * bit;
            span = parts[bit];
        }
        count
    }

    /// Where the zeros of a span go in the next level, and where its ones go.
    fn descend(&self, level: &[(u32, u32)], (start, end): (usize, usize)) -> [(usize, usize); 2] {
        let ones = |at: usize| {
            let (bits, before) = level[at / 32];
            (before + (bits & ((1 << (at % 32)) - 1)).count_ones()) as usize
        };
        let zeros = self.len - ones(self.len);
        [(start - ones(start), end - ones(end)), (zeros + ones(start), zeros + ones(end))]
    }
}
