//! The positions of a sequence, grouped by value.

use crate::algo::bounds::rank_ends;
use std::ops::RangeBounds;

#[derive(Clone, Debug)]
pub struct ByValue<T> {
    /// The distinct values, rising. A value's rank is its index here.
    pub distinct: Vec<T>,
    /// The positions in order of their values, and rising where those are equal.
    pub positions: Vec<u32>,
    /// Where each rank starts in `positions`, and then their number.
    pub starts: Vec<u32>,
}

impl<T: Ord> ByValue<T> {
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut sorted: Vec<(T, u32)> = values.into_iter().zip(0..).collect();
        // Sorting the positions afterwards is quicker than breaking ties on the way.
        sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let (mut distinct, mut starts) = (Vec::new(), Vec::new());
        let mut positions = Vec::with_capacity(sorted.len());
        for (value, at) in sorted {
            if distinct.last() != Some(&value) {
                distinct.push(value);
                starts.push(positions.len() as u32);
            }
            positions.push(at);
        }
        starts.push(positions.len() as u32);
        for pair in starts.windows(2) {
            positions[pair[0] as usize..pair[1] as usize].sort_unstable();
        }
        ByValue { distinct, positions, starts }
    }

    pub fn positions_of(&self, rank: usize) -> &[u32] {
        &self.positions[self.starts[rank] as usize..self.starts[rank + 1] as usize]
    }

    /// The rank of the value at each position.
    pub fn ranks(&self) -> Vec<u32> {
        let mut ranks = vec![0; self.positions.len()];
        for rank in 0..self.distinct.len() {
            for &at in self.positions_of(rank) {
                ranks[at as usize] = rank as u32;
            }
        }
        ranks
    }
}

/// The half-open indices of the sorted values that lie in a range.
#[track_caller]
pub fn within<T: Ord>(sorted: &[T], range: impl RangeBounds<T>) -> (usize, usize) {
    rank_ends(range, sorted.len(), |value, or_equal| {
        sorted.partition_point(|other| (other < value) | (or_equal & (other == value)))
    })
}
