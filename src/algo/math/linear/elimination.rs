//! Gaussian elimination. Subtracting a multiple of one row from another changes neither the solutions
//! nor the determinant, and clears a column below its pivot.

use super::Matrix;
use crate::algo::algebra::Field;

/// All solutions of a linear system: `particular`, plus any combination of `kernel`.
#[derive(Clone, Debug, PartialEq)]
pub struct Solutions<T> {
    /// One solution.
    pub particular: Vec<T>,
    /// A basis of the solutions for a right side of zeros; empty if there is just one solution.
    pub kernel: Vec<Vec<T>>,
}

impl<T: Field> Matrix<T> {
    /// O(n³). Panics unless the matrix is square.
    ///
    /// ```
    /// use ricochet::algo::{Matrix, Mod};
    ///
    /// let matrix = Matrix::new([[2, 1], [1, 3]].map(|row| row.map(Mod::<101>::new)));
    /// assert_eq!((matrix.determinant().value(), matrix.rank()), (5, 2));
    /// assert_eq!(&matrix * &matrix.inverted().unwrap(), Matrix::identity(2));
    /// let solutions = matrix.solve(&[4, 7].map(Mod::new)).unwrap();
    /// assert_eq!(solutions.particular, [1, 2].map(Mod::new));
    /// ```
    #[track_caller]
    pub fn determinant(&self) -> T {
        let (pivots, product) = echelon(&mut self.rows.clone(), self.side());
        if pivots.len() == self.cols {
            product
        } else {
            T::default()
        }
    }

    /// O(rows · cols · rank).
    pub fn rank(&self) -> usize {
        echelon(&mut self.rows.clone(), self.cols).0.len()
    }

    /// The inverse, if there is one. O(n³). Panics unless the matrix is square.
    #[track_caller]
    pub fn inverted(&self) -> Option<Self> {
        let n = self.side();
        let (rows, pivots) = self.reduce_with(Self::identity(n).rows);
        (pivots.len() == n).then(|| Matrix::new(rows.iter().map(|row| row[n..].to_vec())))
    }

    /// Every `x` for which the matrix times `x` is `right`, if there is any. O(rows · cols · rank).
    /// Panics unless `right` has a value for each row.
    #[track_caller]
    pub fn solve(&self, right: &[T]) -> Option<Solutions<T>> {
        assert!(right.len() == self.rows.len(), "the sizes do not fit");
        let (rows, pivots) = self.reduce_with(right.iter().map(|&value| vec![value]).collect());
        if rows[pivots.len()..].iter().any(|row| row[self.cols].pivot_size() > 0.0) {
            return None;
        }
        let spread = |col: usize| {
            let mut values = vec![T::default(); self.cols];
            for (row, &pivot) in rows.iter().zip(&pivots) {
                values[pivot] = row[col];
            }
            values
        };
        let mut kernel = Vec::new();
        for free in (0..self.cols).filter(|col| !pivots.contains(col)) {
            let mut values = spread(free);
            values[free] = T::default() - T::from(1);
            kernel.push(values);
        }
        Some(Solutions { particular: spread(self.cols), kernel })
    }

    /// The reduced form of the rows with `extra` beside them, and its pivots' columns.
    fn reduce_with(&self, extra: Vec<Vec<T>>) -> (Vec<Vec<T>>, Vec<usize>) {
        let mut rows: Vec<_> =
            self.rows.iter().zip(extra).map(|(row, extra)| [&row[..], &extra].concat()).collect();
        let pivots = echelon(&mut rows, self.cols).0;
        for (at, &col) in pivots.iter().enumerate().rev() {
            let (above, rest) = rows.split_at_mut(at);
            clear(above, &rest[0], col);
        }
        (rows, pivots)
    }
}

/// Makes each pivot 1, with zeros below. Gives their columns, and their signed product from before.
fn echelon<T: Field>(rows: &mut [Vec<T>], cols: usize) -> (Vec<usize>, T) {
    let (mut pivots, mut product) = (Vec::new(), T::from(1));
    for col in 0..cols {
        let rest = &mut rows[pivots.len()..];
        let (mut best, mut size) = (0, 0.0);
        for (at, row) in rest.iter().enumerate() {
            if row[col].pivot_size() > size {
                (best, size) = (at, row[col].pivot_size());
            }
        }
        if size == 0.0 {
            continue;
        }
        if best > 0 {
            rest.swap(0, best);
            product = T::default() - product;
        }
        let (pivot, below) = rest.split_first_mut().unwrap();
        product = product * pivot[col];
        let scale = T::from(1) / pivot[col];
        for value in &mut pivot[col..] {
            *value = *value * scale;
        }
        clear(below, pivot, col);
        pivots.push(col);
    }
    (pivots, product)
}

fn clear<T: Field>(rows: &mut [Vec<T>], pivot: &[T], col: usize) {
    for row in rows {
        let times = row[col];
        for (value, &other) in row[col..].iter_mut().zip(&pivot[col..]) {
            *value = *value - times * other;
        }
    }
}
