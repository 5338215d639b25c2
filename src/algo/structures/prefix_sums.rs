//! Prefix sums. A range is one prefix less another, and a rectangle is four corners.

use crate::algo::algebra::Additive;
use crate::algo::bounds::ends;
use std::ops::RangeBounds;

/// Gives sums of ranges of values that do not change, in O(1). With floats, a sum has the rounding error
/// of the whole prefix; a [`SegmentTree`](super::SegmentTree) adds only the range's own values.
///
/// ```
/// assert_eq!(ricochet::algo::PrefixSums::new([3, 1, 4, 1]).sum(1..3), 5);
/// ```
#[doc(alias("prefix sums", "cumulative sums", "누적 합"))]
#[derive(Clone, Debug)]
pub struct PrefixSums<T>(Vec<T>);

impl<T: Additive> PrefixSums<T> {
    /// Sums each prefix, in O(n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut sum = T::default();
        let sums = values.into_iter().map(|value| {
            sum = sum + value;
            sum
        });
        PrefixSums([T::default()].into_iter().chain(sums).collect())
    }

    /// The number of values, in O(1).
    pub fn len(&self) -> usize {
        self.0.len() - 1
    }

    /// Whether there are none, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The sum of a range, in O(1).
    ///
    /// # Panics
    /// Out of range.
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let (start, end) = ends(range, self.0.len() - 1);
        self.0[end] - self.0[start]
    }
}

/// Sums of rectangles of a table that does not change.
///
/// ```
/// let sums = ricochet::algo::PrefixSums2d::new([[1, 2, 3], [4, 5, 6]]);
/// assert_eq!(sums.sum(.., 1..=2), 16);
/// ```
#[doc(alias("2D prefix sums", "summed-area table", "누적 합"))]
#[derive(Clone, Debug)]
pub struct PrefixSums2d<T>(Vec<Vec<T>>);

impl<T: Additive> PrefixSums2d<T> {
    /// Sums the table from its rows, in O(cells).
    ///
    /// # Panics
    /// If the rows differ in length.
    #[track_caller]
    pub fn new(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        let mut sums: Vec<_> = rows.into_iter().map(|row| PrefixSums::new(row).0).collect();
        let width = sums.first().map_or(1, Vec::len);
        sums.insert(0, vec![T::default(); width]);
        for row in 1..sums.len() {
            assert!(sums[row].len() == width, "the rows differ in length");
            for col in 0..width {
                sums[row][col] = sums[row][col] + sums[row - 1][col];
            }
        }
        PrefixSums2d(sums)
    }

    /// The sum of a rectangle, in O(1).
    ///
    /// # Panics
    /// Out of range.
    #[track_caller]
    pub fn sum(&self, rows: impl RangeBounds<usize>, cols: impl RangeBounds<usize>) -> T {
        let (top, bottom) = ends(rows, self.0.len() - 1);
        let (left, right) = ends(cols, self.0[0].len() - 1);
        let above = |row: usize| self.0[row][right] - self.0[row][left];
        above(bottom) - above(top)
    }
}
