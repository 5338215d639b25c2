//! The mode of a range. It is the mode of the whole blocks within it, or one of the few values at its
//! ends; and whether a value beats a count is one look at the list of its positions.

use super::by_value::ByValue;
use crate::algo::bounds::ends;
use std::ops::RangeBounds;

/// Finds the most frequent value of any range of a sequence that does not change, in O(√n).
///
/// ```
/// let modes = ricochet::algo::RangeMode::new([7, 3, 3, 7, 7]);
/// assert_eq!((modes.query(..3), modes.query(2..)), (Some((3, 2)), Some((7, 2))));
/// ```
#[doc(alias("range mode", "most frequent value", "최빈값", "제곱근 분할법"))]
#[derive(Clone, Debug)]
pub struct RangeMode<T> {
    distinct: Vec<T>,
    /// A key is a value's rank times 2³², plus a position of it. These are in rising order.
    sorted_keys: Vec<u64>,
    /// Each position's key, and the place of that in `sorted_keys`.
    keys: Vec<(u64, u32)>,
    /// For a first block and a number of blocks: their mode's count, and its rank.
    modes: Vec<Vec<(u32, u32)>>,
    block: usize,
}

impl<T: Ord + Clone> RangeMode<T> {
    /// Prepares the answers, in O(n√n) time and O(n) space.
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let groups = ByValue::new(values);
        let ranks = groups.ranks();
        let (mut sorted_keys, mut keys) = (Vec::new(), vec![(0, 0); ranks.len()]);
        for (&at, place) in groups.positions.iter().zip(0..) {
            let key = (ranks[at as usize] as u64) << 32 | at as u64;
            sorted_keys.push(key);
            keys[at as usize] = (key, place);
        }
        let block = 1 + (ranks.len() as f64 / 2.0).sqrt() as usize;
        let mut modes = Vec::new();
        for first in (0..ranks.len()).step_by(block) {
            let mut counts = vec![0; groups.distinct.len()];
            let (mut best, mut row) = ((0, 0), vec![(0, 0)]);
            for part in ranks[first..].chunks(block) {
                for &rank in part {
                    let count = &mut counts[rank as usize];
                    *count += 1;
                    if *count > best.0 {
                        best = (*count, rank);
                    }
                }
                row.push(best);
            }
            modes.push(row);
        }
        RangeMode { distinct: groups.distinct, sorted_keys, keys, modes, block }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    /// A most frequent value of a range and its count, unless the range is empty. O(√n).
    ///
    /// # Panics
    /// Out of range.
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> Option<(T, usize)> {
        let (start, end) = ends(range, self.len());
        let (first, last) = ((start + self.block - 1) / self.block, end / self.block);
        let (count, rank) = if first < last { self.modes[first][last - first] } else { (0, 0) };
        let (mut count, mut rank) = (count as usize, rank as u64);
        let head_end = end.min(first * self.block);
        // The copies of a value at the head follow it in `sorted_keys`, and at the tail precede it.
        for (&(key, place), room) in self.keys[start..head_end].iter().zip((0..end - start).rev()) {
            let reaches = |&other: &u64| other - key <= room as u64;
            while self.sorted_keys.get(place as usize + count).is_some_and(reaches) {
                (count, rank) = (count + 1, key >> 32);
            }
        }
        let tail_start = head_end.max(last * self.block);
        for (&(key, place), room) in
            self.keys[tail_start..end].iter().zip(tail_start - start..end - start).rev()
        {
            let reaches = |&other: &u64| key - other <= room as u64;
            while self.sorted_keys.get((place as usize).wrapping_sub(count)).is_some_and(reaches) {
                (count, rank) = (count + 1, key >> 32);
            }
        }
        (count > 0).then(|| (self.distinct[rank as usize].clone(), count))
    }
}
