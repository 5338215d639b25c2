//! The slope trick. A convex function with integer slopes is its minimum, and the points where its slope
//! grows by one. Two heaps hold those to the left and to the right of the lowest stretch.

use std::collections::BinaryHeap;

/// A convex, piecewise linear function f of an integer, which starts as 0 everywhere. Below, n is the
/// number of terms that have been added.
///
/// ```
/// // The least total change that makes a sequence non-decreasing.
/// let mut cost = ricochet::algo::prelude::SlopeTrick::new();
/// for value in [3, 9, 4, 8] {
///     cost.prefix_min();
///     cost.add_distance(value);
/// }
/// assert_eq!((cost.minimum(), cost.argmin()), (5, (Some(8), Some(8))));
/// ```
#[doc(alias("slope trick"))]
#[derive(Clone, Debug, Default)]
pub struct SlopeTrick {
    minimum: i64,
    left: Corners,
    /// Negated, so that the nearest is on top here too.
    right: Corners,
}

/// A max-heap whose points can all move at once.
#[derive(Clone, Debug, Default)]
struct Corners {
    heap: BinaryHeap<i64>,
    offset: i64,
}

impl Corners {
    fn top(&self) -> Option<i64> {
        self.heap.peek().map(|point| point + self.offset)
    }

    fn push(&mut self, point: i64) {
        self.heap.push(point - self.offset);
    }

    /// Adds a point, and takes out the greatest.
    fn exchange(&mut self, point: i64) -> i64 {
        match self.heap.peek_mut() {
            Some(mut top) if *top + self.offset > point => {
                std::mem::replace(&mut *top, point - self.offset) + self.offset
            }
            _ => point,
        }
    }

    fn points(&self) -> Vec<i64> {
        self.heap.iter().map(|point| point + self.offset).collect()
    }
}

impl SlopeTrick {
    /// f(x) = 0. O(1).
    pub fn new() -> Self {
        Self::default()
    }

    /// The least value. O(1).
    pub fn minimum(&self) -> i64 {
        self.minimum
    }

    /// The first and the last x with the least value: `None` on a side where f stays flat. O(1).
    pub fn argmin(&self) -> (Option<i64>, Option<i64>) {
        (self.left.top(), self.right.top().map(|point| -point))
    }

    /// f(x). O(n).
    pub fn value_at(&self, x: i64) -> i64 {
        let left: i64 = self.left.points().iter().map(|point| (point - x).max(0)).sum();
        let right: i64 = self.right.points().iter().map(|point| (point + x).max(0)).sum();
        self.minimum + left + right
    }

    /// Adds a constant. O(1).
    pub fn add_constant(&mut self, constant: i64) {
        self.minimum += constant;
    }

    /// Adds max(0, x − corner). O(log n).
    pub fn add_rising(&mut self, corner: i64) {
        let moved = self.left.exchange(corner);
        self.minimum += moved - corner;
        self.right.push(-moved);
    }

    /// Adds max(0, corner − x). O(log n).
    pub fn add_falling(&mut self, corner: i64) {
        let moved = -self.right.exchange(-corner);
        self.minimum += corner - moved;
        self.left.push(moved);
    }

    /// Adds |x − point|. O(log n).
    pub fn add_distance(&mut self, point: i64) {
        self.add_rising(point);
        self.add_falling(point);
    }

    /// Adds another function. O(m log n), for the m terms of the smaller one.
    pub fn merge(&mut self, mut other: Self) {
        let size = |f: &Self| f.left.heap.len() + f.right.heap.len();
        if size(self) < size(&other) {
            std::mem::swap(self, &mut other);
        }
        self.minimum += other.minimum;
        for point in other.left.points() {
            self.add_falling(point);
        }
        for point in other.right.points() {
            self.add_rising(-point);
        }
    }

    /// f(x) becomes the least f(y) with y ≤ x. O(1).
    pub fn prefix_min(&mut self) {
        self.right.heap.clear();
    }

    /// f(x) becomes the least f(y) with y ≥ x. O(1).
    pub fn suffix_min(&mut self) {
        self.left.heap.clear();
    }

    /// f(x) becomes f(x − step): the graph moves right. O(1).
    pub fn shift(&mut self, step: i64) {
        self.window_min(step, step);
    }

    /// f(x) becomes the least f(x − step) with `least <= step <= most`. O(1).
    ///
    /// # Panics
    /// If `least > most`.
    #[track_caller]
    pub fn window_min(&mut self, least: i64, most: i64) {
        assert!(least <= most, "range {least}..={most} is reversed");
        self.left.offset += least;
        self.right.offset -= most;
    }
}
