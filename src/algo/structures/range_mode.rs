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
    items: Vec<Item>,
    /// For a first block and a number of blocks: their mode's count, and its rank.
    modes: Vec<Vec<(u32, u32)>>,
    block: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Item {
    rank: u32,
    /// Its index in `sorted_keys`.
    place: u32,
    /// How often its value occurs in all. Most values are too rare to be worth a look.
    copies: u32,
}

impl<T: Ord + Clone> RangeMode<T> {
    /// Prepares the answers, in O(n√n) time and O(n) space.
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let groups = ByValue::new(values);
        let n = groups.positions.len();
        let (mut sorted_keys, mut items) = (Vec::with_capacity(n), vec![Item::default(); n]);
        for rank in 0..groups.distinct.len() as u32 {
            let positions = groups.positions_of(rank as usize);
            for &at in positions {
                let (place, copies) = (sorted_keys.len() as u32, positions.len() as u32);
                items[at as usize] = Item { rank, place, copies };
                sorted_keys.push((rank as u64) << 32 | at as u64);
            }
        }
        let block = 1 + (n as f64).sqrt() as usize;
        let mut modes = Vec::new();
        for first in (0..n).step_by(block) {
            let mut counts = vec![0; groups.distinct.len()];
            let (mut best, mut row) = ((0, 0), vec![(0, 0)]);
            for part in items[first..].chunks(block) {
                for item in part {
                    let count = &mut counts[item.rank as usize];
                    *count += 1;
                    if *count > best.0 {
                        best = (*count, item.rank);
                    }
                }
                row.push(best);
            }
            modes.push(row);
        }
        RangeMode { distinct: groups.distinct, sorted_keys, items, modes, block }
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// A most frequent value of a range and its count, unless the range is empty. O(√n).
    ///
    /// # Panics
    /// Out of range.
    #[track_caller]
    pub fn query(&self, range: impl RangeBounds<usize>) -> Option<(T, usize)> {
        let (start, end) = ends(range, self.len());
        let (first, last) = ((start + self.block - 1) / self.block, end / self.block);
        let (mut count, mut rank) =
            if first < last { self.modes[first][last - first] } else { (0, 0) };
        let head_end = end.min(first * self.block);
        // The copies of a value at the head follow it in `sorted_keys`, and at the tail precede it.
        for (positions, step) in [(start..head_end, 1), (head_end.max(last * self.block)..end, -1)]
        {
            for item in &self.items[positions] {
                while item.copies > count {
                    let other = (item.place as usize).wrapping_add_signed(step * count as isize);
                    let first_key = (item.rank as u64) << 32 | start as u64;
                    let is_inside = |key: &u64| key.wrapping_sub(first_key) < (end - start) as u64;
                    if !self.sorted_keys.get(other).is_some_and(is_inside) {
                        break;
                    }
                    (count, rank) = (count + 1, item.rank);
                }
            }
        }
        (count > 0).then(|| (self.distinct[rank as usize].clone(), count as usize))
    }
}
