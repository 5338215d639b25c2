//! The slope trick. A convex function with integer slopes is its minimum, and the points where its slope
//! grows by one. Two heaps hold those to the left and to the right of the lowest stretch.

use crate::algo::graph::headroom::narrowed;
use std::collections::BinaryHeap;

/// A convex, piecewise linear function f of an integer, which starts as 0 everywhere. Below, n is the
/// number of terms that have been added.
///
/// # Panics
/// If a value that is asked for does not fit `i64`, or a corner of f is moved beyond that type.
///
/// ```
/// // The least total change that makes a sequence non-decreasing.
/// let mut cost = ricochet::algo::SlopeTrick::new();
/// for value in [3, 9, 4, 8] {
///     cost.prefix_min();
///     cost.add_distance(value);
/// }
/// assert_eq!((cost.minimum(), cost.argmin()), (5, (Some(8), Some(8))));
/// ```
#[doc(alias("slope trick", "함수 개형을 이용한 최적화", "슬로프 트릭"))]
#[derive(Clone, Debug, Default)]
pub struct SlopeTrick {
    minimum: i128,
    left: Corners,
    /// Negated, so that the nearest is on top here too.
    right: Corners,
}

/// A max-heap whose points can all move at once.
#[derive(Clone, Debug, Default)]
struct Corners {
    heap: BinaryHeap<i64>,
    offset: i128,
}

impl Corners {
    fn top(&self) -> Option<i128> {
        self.heap.peek().map(|&key| key as i128 + self.offset)
    }

    fn push(&mut self, point: i128) {
        let key = self.key(point);
        self.heap.push(key);
    }

    /// Adds a point, and takes out the greatest.
    fn exchange(&mut self, point: i128) -> i128 {
        let Some(top) = self.top().filter(|&top| top > point) else { return point };
        let key = self.key(point);
        *self.heap.peek_mut().unwrap() = key;
        top
    }

    fn key(&mut self, point: i128) -> i64 {
        i64::try_from(point - self.offset).unwrap_or_else(|_| self.key_after_moving(point))
    }

    /// Moves the points in fact, which is due only once they have moved by about the whole range of `i64`.
    #[cold]
    fn key_after_moving(&mut self, point: i128) -> i64 {
        let key = |point| i64::try_from(point).expect("a corner does not fit i64");
        *self = Corners { heap: self.points().into_iter().map(key).collect(), offset: 0 };
        key(point)
    }

    fn points(&self) -> Vec<i128> {
        self.heap.iter().map(|&key| key as i128 + self.offset).collect()
    }
}

impl SlopeTrick {
    /// Makes the function that is 0 everywhere, in O(1).
    pub fn new() -> Self {
        Self::default()
    }

    /// The least value. O(1).
    pub fn minimum(&self) -> i64 {
        narrowed(self.minimum)
    }

    /// The first and the last x with the least value: `None` on a side where f stays flat. O(1).
    pub fn argmin(&self) -> (Option<i64>, Option<i64>) {
        (self.left.top().map(narrowed), self.right.top().map(|point| narrowed(-point)))
    }

    /// Gives f(x), in O(n).
    pub fn value_at(&self, x: i64) -> i64 {
        let x = x as i128;
        let left: i128 = self.left.points().iter().map(|point| (point - x).max(0)).sum();
        let right: i128 = self.right.points().iter().map(|point| (point + x).max(0)).sum();
        narrowed(self.minimum + left + right)
    }

    /// Adds a constant. O(1).
    pub fn add_constant(&mut self, constant: i64) {
        self.minimum += constant as i128;
    }

    /// Adds max(0, x − corner). O(log n).
    pub fn add_rising(&mut self, corner: i64) {
        self.rise(corner as i128);
    }

    fn rise(&mut self, corner: i128) {
        let moved = self.left.exchange(corner);
        self.minimum += moved - corner;
        self.right.push(-moved);
    }

    /// Adds max(0, corner − x). O(log n).
    pub fn add_falling(&mut self, corner: i64) {
        self.fall(corner as i128);
    }

    fn fall(&mut self, corner: i128) {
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
            self.fall(point);
        }
        for point in other.right.points() {
            self.rise(-point);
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
        self.left.offset += least as i128;
        self.right.offset -= most as i128;
    }
}
