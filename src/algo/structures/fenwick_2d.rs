//! A Fenwick tree of Fenwick trees, in one array.

use crate::algo::algebra::Additive;
use crate::algo::bounds::{checked, ends};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// Sums of rectangles of a table while its cells change. Methods take O(log rows · log cols).
///
/// # Panics
/// Each method, out of range.
///
/// ```
/// let mut table = ricochet::algo::Fenwick2d::zeros(3, 4);
/// table.add(1, 2, 5);
/// table.set(2, 3, 7);
/// assert_eq!((table.sum(1.., ..), table.sum(.., ..=2)), (12, 5));
/// ```
#[doc(alias("2D BIT", "2D Fenwick tree", "다차원 세그먼트 트리", "펜윅 트리"))]
#[derive(Clone)]
pub struct Fenwick2d<T> {
    cells: Vec<T>,
    rows: usize,
    cols: usize,
}

impl<T: Additive> Fenwick2d<T> {
    /// Makes a table of zeros, in O(cells).
    pub fn zeros(rows: usize, cols: usize) -> Self {
        Fenwick2d { cells: vec![T::default(); rows * cols], rows, cols }
    }

    /// Adds `amount` to one cell.
    #[track_caller]
    pub fn add(&mut self, row: usize, col: usize, amount: T) {
        self.change(row, col, |cell| cell + amount);
    }

    /// The value of one cell.
    #[track_caller]
    pub fn get(&self, row: usize, col: usize) -> T {
        self.sum(row..=row, col..=col)
    }

    /// Replaces one cell.
    #[track_caller]
    pub fn set(&mut self, row: usize, col: usize, value: T) {
        let old = self.get(row, col);
        self.change(row, col, |cell| cell - old + value);
    }

    /// The sum of a rectangle.
    #[track_caller]
    pub fn sum(&self, rows: impl RangeBounds<usize>, cols: impl RangeBounds<usize>) -> T {
        let ((top, bottom), (left, right)) = (ends(rows, self.rows), ends(cols, self.cols));
        let strip = |end| self.corner(end, right) - self.corner(end, left);
        strip(bottom) - strip(top)
    }

    #[track_caller]
    fn change(&mut self, mut row: usize, col: usize, change: impl Fn(T) -> T) {
        checked(row, self.rows);
        checked(col, self.cols);
        while row < self.rows {
            let (cells, mut at) = (&mut self.cells[row * self.cols..][..self.cols], col);
            while at < cells.len() {
                cells[at] = change(cells[at]);
                at |= at + 1;
            }
            row |= row + 1;
        }
    }

    fn corner(&self, mut rows: usize, cols: usize) -> T {
        let mut sum = T::default();
        while rows > 0 {
            let mut end = cols;
            while end > 0 {
                sum = sum + self.cells[(rows - 1) * self.cols + end - 1];
                end &= end - 1;
            }
            rows &= rows - 1;
        }
        sum
    }
}

impl<T: Additive + Debug> Debug for Fenwick2d<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let row = |row| Vec::from_iter((0..self.cols).map(|col| self.get(row, col)));
        formatter.debug_list().entries((0..self.rows).map(row)).finish()
    }
}
