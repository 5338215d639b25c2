//! Gaussian elimination: determinants, ranks, inverses and linear systems.

use super::echelon::{echelon, Row};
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
    /// O(n³).
    ///
    /// # Panics
    /// Unless the matrix is square. It may under a modulus that is no prime: for that, use
    /// [`determinant_without_division`](Self::determinant_without_division).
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
        let (pivots, product) = echelon(&mut self.with_extra(|_| []), self.side());
        if pivots.len() == self.cols {
            product
        } else {
            T::default()
        }
    }

    /// O(rows · cols · rank).
    pub fn rank(&self) -> usize {
        echelon(&mut self.with_extra(|_| []), self.cols).0.len()
    }

    /// The inverse, if there is one. O(n³).
    ///
    /// # Panics
    /// Unless the matrix is square.
    #[track_caller]
    pub fn inverted(&self) -> Option<Self> {
        let n = self.side();
        let (rows, pivots) =
            self.reduced(|at| (0..n).map(move |col| T::from_count((col == at) as usize)));
        (pivots.len() == n).then(|| Matrix::new(rows.iter().map(|row| row.values[n..].to_vec())))
    }

    /// Every `x` for which the matrix times `x` is `right`, if there is any. O(rows · cols · rank), and up
    /// to cols² in time and memory for the kernel.
    ///
    /// # Panics
    /// Unless `right` has a value for each row.
    #[doc(alias("Gaussian elimination", "linear system"))]
    #[track_caller]
    pub fn solve(&self, right: &[T]) -> Option<Solutions<T>> {
        let (rows, pivots) = self.consistent(right)?;
        let mut kernel = Vec::new();
        for free in (0..self.cols).filter(|col| !pivots.contains(col)) {
            let mut values = self.spread(&rows, &pivots, free);
            values[free] = T::default() - T::one();
            kernel.push(values);
        }
        Some(Solutions { particular: self.spread(&rows, &pivots, self.cols), kernel })
    }

    /// As [`solve`](Self::solve), but just one `x`, and so with no cost for the kernel.
    #[track_caller]
    pub fn any_solution(&self, right: &[T]) -> Option<Vec<T>> {
        let (rows, pivots) = self.consistent(right)?;
        Some(self.spread(&rows, &pivots, self.cols))
    }

    /// The reduced form of a system, if it has a solution.
    #[track_caller]
    fn consistent(&self, right: &[T]) -> Option<(Vec<Row<T>>, Vec<usize>)> {
        assert!(right.len() == self.rows.len(), "the sizes do not fit");
        let (rows, pivots) = self.reduced(|at| [right[at]]);
        let is_met = |row: &Row<T>| row.values[self.cols].pivot_size() == 0.0;
        rows[pivots.len()..].iter().all(is_met).then_some((rows, pivots))
    }

    /// A column of reduced rows, with each value in the place of its row's pivot.
    fn spread(&self, rows: &[Row<T>], pivots: &[usize], col: usize) -> Vec<T> {
        let mut values = vec![T::default(); self.cols];
        for (row, &pivot) in rows.iter().zip(pivots) {
            values[pivot] = row.values[col];
        }
        values
    }

    /// The rows, each followed by what `extra` gives for its index.
    fn with_extra<E: IntoIterator<Item = T>>(&self, extra: impl Fn(usize) -> E) -> Vec<Row<T>> {
        let longer = |at: usize| self.rows[at].iter().copied().chain(extra(at)).collect();
        (0..self.rows.len()).map(|at| Row::new(longer(at))).collect()
    }

    /// The reduced form of those rows, and its pivots' columns.
    fn reduced<E: IntoIterator<Item = T>>(
        &self,
        extra: impl Fn(usize) -> E,
    ) -> (Vec<Row<T>>, Vec<usize>) {
        let mut rows = self.with_extra(extra);
        let pivots = echelon(&mut rows, self.cols).0;
        for (at, &col) in pivots.iter().enumerate().rev() {
            let (above, rest) = rows.split_at_mut(at);
            for row in above {
                row.clear(&rest[0], col);
            }
        }
        (rows, pivots)
    }
}
