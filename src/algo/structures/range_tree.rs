//! Range tree, laid out as a wavelet matrix. The points are in order of x, and each level sorts the one
//! before stably by a bit of the rank of y. A rectangle is then two ranges of each level at most.

use crate::algo::bounds::{checked, rank_ends};
use crate::algo::Compressed;
use std::ops::{Range, RangeBounds};

/// Gives each of some points O(log n) positions, so that any rectangle's points are O(log n) ranges of
/// positions. Keep the points' values there, in any structure over a sequence.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let points = RangeTree::new([(1, 900), (5, 7), (1_000_000, 7)]);
/// let mut weights = Fenwick::zeros(points.len());
/// for position in points.positions(1) {
///     weights.add(position, 10);
/// }
/// assert_eq!(points.ranges(0..9, ..=7).map(|range| weights.sum(range)).sum::<i32>(), 10);
/// ```
#[doc(alias("2D segment tree", "offline 2D Fenwick tree", "orthogonal range query"))]
#[derive(Clone, Debug)]
pub struct RangeTree<T = i64> {
    sorted_xs: Vec<T>,
    ys: Compressed<T>,
    /// Each point's place in the first level.
    places: Vec<u32>,
    /// For each level but the last, how many points before each place have a 0 in its bit.
    zeros: Vec<Vec<u32>>,
}

impl<T: Ord + Copy> RangeTree<T> {
    /// From each point's x and y, in O(n log n). Points may repeat.
    pub fn new(points: impl IntoIterator<Item = (T, T)>) -> Self {
        let mut points: Vec<((T, T), usize)> = points.into_iter().zip(0..).collect();
        points.sort_unstable();
        let ys = Compressed::new(points.iter().map(|&((_, y), _)| y));
        let mut places = vec![0; points.len()];
        for (&(_, point), place) in points.iter().zip(0..) {
            places[point] = place;
        }
        let mut ranks: Vec<usize> = points.iter().map(|((_, y), _)| ys.rank(y)).collect();
        let mut zeros = Vec::new();
        for bit in (0..ys.len().next_power_of_two().ilog2()).rev() {
            let (mut counts, mut parts) = (vec![0], [Vec::new(), Vec::new()]);
            for rank in ranks {
                parts[rank >> bit & 1].push(rank);
                counts.push(parts[0].len() as u32);
            }
            zeros.push(counts);
            ranks = parts.concat();
        }
        RangeTree { sorted_xs: points.iter().map(|&((x, _), _)| x).collect(), ys, places, zeros }
    }

    /// The number of positions, in O(1).
    pub fn len(&self) -> usize {
        self.places.len() * (self.zeros.len() + 1)
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// The positions of the point of this index. O(log n).
    ///
    /// # Panics
    /// Out of range.
    #[track_caller]
    pub fn positions(&self, point: usize) -> std::vec::IntoIter<usize> {
        let n = self.places.len();
        let mut place = self.places[checked(point, n)] as usize;
        let mut positions = Vec::with_capacity(self.zeros.len() + 1);
        positions.push(place);
        for level in 0..self.zeros.len() {
            let [zero, one] = self.parts(level, place..place + 1);
            place = if zero.is_empty() { one.start } else { zero.start };
            positions.push((level + 1) * n + place);
        }
        positions.into_iter()
    }

    /// The index of the point at each position. O(n log n).
    pub fn order(&self) -> Vec<usize> {
        let n = self.places.len();
        let mut order = vec![0; self.len()];
        for (point, &place) in self.places.iter().enumerate() {
            order[place as usize] = point;
        }
        for level in 0..self.zeros.len() {
            for place in 0..n {
                let [zero, one] = self.parts(level, place..place + 1);
                let next = if zero.is_empty() { one.start } else { zero.start };
                order[(level + 1) * n + next] = order[level * n + place];
            }
        }
        order
    }

    /// Ranges of positions, none empty, that have each point of a rectangle once. O(log n).
    ///
    /// # Panics
    /// If a side is reversed.
    #[track_caller]
    pub fn ranges(
        &self,
        xs: impl RangeBounds<T>,
        ys: impl RangeBounds<T>,
    ) -> std::vec::IntoIter<Range<usize>> {
        let mut ranges = Vec::with_capacity(2 * self.zeros.len());
        let (places, ranks) = (within(&self.sorted_xs, xs), within(self.ys.distinct(), ys));
        self.gather(0, places, 0, &ranks, &mut ranges);
        ranges.into_iter()
    }

    /// The points at these places of a level share the top bits of their ranks with `least`.
    fn gather(
        &self,
        level: usize,
        places: Range<usize>,
        least: usize,
        ranks: &Range<usize>,
        found: &mut Vec<Range<usize>>,
    ) {
        let width = 1 << (self.zeros.len() - level);
        if places.is_empty() || ranks.end <= least || least + width <= ranks.start {
            return;
        }
        if ranks.start <= least && least + width <= ranks.end {
            let offset = level * self.places.len();
            return found.push(offset + places.start..offset + places.end);
        }
        let [zeros, ones] = self.parts(level, places);
        self.gather(level + 1, zeros, least, ranks, found);
        self.gather(level + 1, ones, least + width / 2, ranks, found);
    }

    /// Where the zeros of some places go in the next level, and where their ones go.
    fn parts(&self, level: usize, Range { start, end }: Range<usize>) -> [Range<usize>; 2] {
        let zeros = |place: usize| self.zeros[level][place] as usize;
        let all = zeros(self.places.len());
        [zeros(start)..zeros(end), all + start - zeros(start)..all + end - zeros(end)]
    }
}

#[track_caller]
fn within<T: Ord>(sorted: &[T], range: impl RangeBounds<T>) -> Range<usize> {
    let (start, end) = rank_ends(range, sorted.len(), |value, or_equal| {
        sorted.partition_point(|other| other < value || or_equal && other == value)
    });
    start..end
}
