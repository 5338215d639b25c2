//! Range tree, laid out as a wavelet matrix. The points are in order of x, and each level sorts the one
//! before stably by a bit of the rank of y. A rectangle is then two ranges of each level at most.

use super::by_value::{within, ByValue};
use super::levels::Level;
use crate::algo::bounds::checked;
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
#[doc(alias("rectangle sum", "다차원 세그먼트 트리"))]
#[derive(Clone, Debug)]
pub struct RangeTree<T = i64> {
    sorted_xs: Vec<T>,
    distinct_ys: Vec<T>,
    /// Each point's place in the first level.
    places: Vec<u32>,
    levels: Vec<Level>,
}

impl<T: Ord + Copy> RangeTree<T> {
    /// From each point's x and y, in O(n log n). Points may repeat.
    pub fn new(points: impl IntoIterator<Item = (T, T)>) -> Self {
        let mut points: Vec<((T, T), u32)> = points.into_iter().zip(0..).collect();
        points.sort_unstable_by_key(|&((x, _), _)| x);
        let mut places = vec![0; points.len()];
        for (&(_, point), place) in points.iter().zip(0..) {
            places[point as usize] = place;
        }
        let ys = ByValue::new(points.iter().map(|&((_, y), _)| y));
        let levels = Level::all(ys.ranks(), ys.distinct.len());
        let sorted_xs = points.iter().map(|&((x, _), _)| x).collect();
        RangeTree { sorted_xs, distinct_ys: ys.distinct, places, levels }
    }

    /// The number of positions, in O(1).
    pub fn len(&self) -> usize {
        self.places.len() * self.levels.len()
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
        let mut positions = Vec::with_capacity(self.levels.len());
        for (depth, level) in self.levels.iter().enumerate() {
            place = next_place(level, place);
            positions.push(depth * n + place);
        }
        positions.into_iter()
    }

    /// The index of the point at each position. O(n log n).
    pub fn order(&self) -> Vec<usize> {
        let mut points = vec![0; self.places.len()];
        for (point, &place) in self.places.iter().enumerate() {
            points[place as usize] = point;
        }
        let mut order = vec![0; self.len()];
        for (level, next) in self.levels.iter().zip(order.chunks_mut(points.len().max(1))) {
            level.arrange(&points, next);
            points.copy_from_slice(next);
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
        let (places, (low, high)) = (within(&self.sorted_xs, xs), within(&self.distinct_ys, ys));
        // Each range is written, and kept only if it counts: that spares a branch which is hard to predict.
        let (mut ranges, mut count) = (vec![0..0; 2 * self.levels.len() + 1], 0);
        let mut offer = |depth: usize, (start, end): (usize, usize), counts: bool| {
            ranges[count] = depth * self.places.len() + start..depth * self.places.len() + end;
            count += (counts & (start < end)) as usize;
        };
        // The two bounds go down together. Once they have parted, what lies between their ways is inside.
        let mut spans = [places; 2];
        for (depth, level) in self.levels.iter().enumerate() {
            let shift = self.levels.len() - 1 - depth;
            let (lower, upper) = (level.parts(spans[0]), level.parts(spans[1]));
            let (low_bit, high_bit, have_parted) =
                (low >> shift & 1, high >> shift & 1, (low ^ high) >> shift > 1);
            offer(depth, lower[1], have_parted & (low_bit == 0));
            offer(depth, upper[0], have_parted & (high_bit == 1));
            spans = [lower[low_bit], upper[high_bit]];
        }
        offer(self.levels.len() - 1, spans[0], low < high);
        ranges.truncate(count);
        ranges.into_iter()
    }
}

fn next_place(level: &Level, place: usize) -> usize {
    let parts = level.parts((place, place + 1));
    parts[parts[1].1 - parts[1].0].0
}
