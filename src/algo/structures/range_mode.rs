//! The mode of a range. It is the mode of the whole blocks within it, or one of the few values at its
//! ends; and whether a value beats a count is one look at the list of its positions.

use super::{ranks, Buckets};
use crate::algo::bounds::ends;
use std::ops::RangeBounds;

/// The most frequent value of any range of a sequence that does not change.
///
/// ```
/// let modes = ricochet::algo::prelude::RangeMode::new([7, 3, 3, 7, 7]);
/// assert_eq!((modes.query(..3), modes.query(2..)), (Some((3, 2)), Some((7, 2))));
/// ```
#[derive(Clone, Debug)]
pub struct RangeMode<T> {
    values: Vec<T>,
    /// The positions, sorted by value, each with its value's rank.
    sorted: Vec<(u32, u32)>,
    /// Each position's place in `sorted`.
    places: Vec<u32>,
    /// For a first block and a number of blocks: their mode's count, and a position of it.
    modes: Vec<Vec<(u32, u32)>>,
    block: usize,
}

impl<T: Ord + Clone> RangeMode<T> {
    /// O(n√n) in time, and O(n) in space.
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let values: Vec<T> = values.into_iter().collect();
        let (n, ranks) = (values.len(), ranks(&values));
        let ranked: Vec<_> = ranks.iter().map(|&rank| rank as u32).zip(0u32..).collect();
        let by_rank = Buckets::new(n, &ranked);
        let (mut sorted, mut places) = (Vec::new(), vec![0; n]);
        for rank in 0..n {
            for &at in &by_rank[rank] {
                places[at as usize] = sorted.len() as u32;
                sorted.push((rank as u32, at));
            }
        }
        let block = 1 + (n as f64).sqrt() as usize;
        let mut modes = Vec::new();
        for first in (0..n).step_by(block) {
            let (mut counts, mut best, mut row) = (vec![0; n], (0, 0), vec![(0, 0)]);
            for start in (first..n).step_by(block) {
                for at in start..n.min(start + block) {
                    counts[ranks[at]] += 1;
                    if counts[ranks[at]] > best.0 {
                        best = (counts[ranks[at]], at as u32);
                    }
                }
                row.push(best);
            }
            modes.push(row);
        }
        RangeMode { values, sorted, places, modes, block }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// A most frequent value of a range and its count, unless the range is empty. O(√n).
    ///
    /// # Panics
    /// Out of range.
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> Option<(T, usize)> {
        let (start, end) = ends(range, self.len());
        let (first, last) = ((start + self.block - 1) / self.block, end / self.block);
        let (mut count, mut mode) =
            if first < last { self.modes[first][last - first] } else { (0, 0) };
        let head_end = end.min(first * self.block);
        // The copies of a value at the head follow it in `sorted`, and those of one at the tail precede it.
        for (positions, step) in [(start..head_end, 1), (head_end.max(last * self.block)..end, -1)]
        {
            for at in positions {
                let place = self.places[at] as usize;
                while let Some(&(rank, other)) =
                    self.sorted.get(place.wrapping_add_signed(step * count as isize))
                {
                    if !(start..end).contains(&(other as usize)) || rank != self.sorted[place].0 {
                        break;
                    }
                    (count, mode) = (count + 1, at as u32);
                }
            }
        }
        (count > 0).then(|| (self.values[mode as usize].clone(), count as usize))
    }
}
