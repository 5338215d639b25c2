//! Linear algebra over bits. Adding one row to another is an xor of 64 cells a step.

use super::Solutions;
use crate::algo::structures::BitSet;
use std::ops::Mul;

/// A matrix modulo 2. Its cells are given and returned as bytes, of which the lowest bit counts, so both
/// `input.digits()` and `input.bytes()` give a row. Methods and `&a * &b` take O(n³ / 64).
///
/// # Panics
/// Each method and the product, if the sizes do not fit.
///
/// ```
/// let switches = ricochet::algo::prelude::BitMatrix::new(["110", "011"]);
/// let solutions = switches.solve(b"10").unwrap();
/// assert_eq!((solutions.particular, solutions.kernel), (vec![1, 0, 0], vec![vec![1, 1, 1]]));
/// ```
#[doc(alias(
    "GF(2)",
    "xor equations",
    "Gaussian elimination mod 2",
    "lights out",
    "가우스 소거법"
))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitMatrix {
    rows: Vec<BitSet>,
    cols: usize,
}

impl BitMatrix {
    /// The matrix with these rows, in O(cells).
    #[track_caller]
    pub fn new(rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut matrix = BitMatrix { rows: Vec::new(), cols: 0 };
        for row in rows {
            let row = row.as_ref();
            assert!(
                matrix.rows.is_empty() || row.len() == matrix.cols,
                "the rows differ in length"
            );
            matrix.cols = row.len();
            matrix.rows.push(BitSet::from_low_bits(row));
        }
        matrix
    }

    /// The rows, as zeros and ones. O(cells).
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        self.rows.iter().map(|row| digits(row, 0..self.cols)).collect()
    }

    /// The number of independent rows. O(n³ / 64).
    pub fn rank(&self) -> usize {
        reduce(&mut self.rows.clone(), self.cols).len()
    }

    /// The inverse of a square matrix, if there is one. O(n³ / 64).
    #[track_caller]
    pub fn inverted(&self) -> Option<Self> {
        let n = self.cols;
        assert!(self.rows.len() == n, "the matrix is not square");
        let mut rows = self.widened(n, Some);
        (reduce(&mut rows, n).len() == n)
            .then(|| Self::new(rows.iter().map(|row| digits(row, n..2 * n))))
    }

    /// Every `x` for which the matrix times `x` is `right`, if there is any. O(n³ / 64).
    #[track_caller]
    pub fn solve(&self, right: &[u8]) -> Option<Solutions<u8>> {
        assert!(right.len() == self.rows.len(), "the sizes do not fit");
        let mut rows = self.widened(1, |row| (right[row] % 2 == 1).then_some(0));
        let pivots = reduce(&mut rows, self.cols);
        if rows[pivots.len()..].iter().any(|row| row.contains(self.cols)) {
            return None;
        }
        let column = |col: usize| {
            let mut values: Vec<u8> = (0..self.cols).map(|at| (at == col) as u8).collect();
            for (row, &pivot) in rows.iter().zip(&pivots) {
                values[pivot] = row.contains(col) as u8;
            }
            values
        };
        let free = (0..self.cols).filter(|col| pivots.binary_search(col).is_err());
        Some(Solutions { particular: column(self.cols), kernel: free.map(column).collect() })
    }

    /// The rows with more columns, of which `one_at(row)` is set.
    fn widened(&self, more: usize, one_at: impl Fn(usize) -> Option<usize>) -> Vec<BitSet> {
        let mut rows: Vec<BitSet> =
            self.rows.iter().map(|row| row.widened(self.cols + more)).collect();
        for (at, row) in rows.iter_mut().enumerate() {
            if let Some(col) = one_at(at) {
                row.insert(self.cols + col);
            }
        }
        rows
    }
}

fn digits(row: &BitSet, cols: std::ops::Range<usize>) -> Vec<u8> {
    cols.map(|col| row.contains(col) as u8).collect()
}

/// Gauss-Jordan over the first `cols` columns. Gives the pivots' columns.
fn reduce(rows: &mut [BitSet], cols: usize) -> Vec<usize> {
    let mut pivots = Vec::new();
    for col in 0..cols {
        let top = pivots.len();
        let Some(found) = (top..rows.len()).find(|&row| rows[row].contains(col)) else { continue };
        rows.swap(top, found);
        let pivot = rows[top].clone();
        for row in rows.iter_mut().filter(|row| row.contains(col)) {
            row.xor_from(&pivot, col);
        }
        rows[top] = pivot;
        pivots.push(col);
    }
    pivots
}

impl Mul for &BitMatrix {
    type Output = BitMatrix;

    /// The Four Russians: all sums of eight rows of the right factor are made once.
    #[track_caller]
    fn mul(self, other: Self) -> BitMatrix {
        assert!(self.cols == other.rows.len(), "the sizes do not fit");
        let mut rows = vec![BitSet::new(other.cols); self.rows.len()];
        for (group, eight) in other.rows.chunks(8).enumerate() {
            let mut sums = vec![BitSet::new(other.cols)];
            for row in eight {
                for at in 0..sums.len() {
                    sums.push(&sums[at] ^ row);
                }
            }
            for (row, left) in rows.iter_mut().zip(&self.rows) {
                *row ^= &sums[left.byte(group) as usize];
            }
        }
        BitMatrix { rows, cols: other.cols }
    }
}
