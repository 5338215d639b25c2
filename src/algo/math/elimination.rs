//! Gaussian elimination: determinants, ranks, inverses and linear systems.

use super::Matrix;
use crate::algo::algebra::{Echelon, Field, Goal};

/// All solutions of a linear system: `particular`, plus any combination of `kernel`.
#[derive(Clone, Debug, PartialEq)]
pub struct Solutions<T> {
    /// One solution.
    pub particular: Vec<T>,
    /// A basis of the solutions for a right side of zeros; empty if there is just one solution.
    pub kernel: Vec<Vec<T>>,
}

/// Floats are worked to 32 digits. If they are integers, or decimals of up to 13 digits, the rank is exact. Others,
/// such as `1.0 / 3.0`, count as rounded, and what cancels to 10⁻¹³ of its terms counts as zero.
///
/// # Panics
/// Each method, if floats would not give 8 digits, or at a pivot with no inverse under a modulus that is no prime.
impl<T: Field> Matrix<T> {
    /// The determinant, in O(n³). Under a modulus that is no prime, use
    /// [`determinant_without_division`](Self::determinant_without_division).
    ///
    /// # Panics
    /// Unless the matrix is square.
    ///
    /// ```
    /// let matrix = ricochet::algo::Matrix::new([[1e9, 1e9 + 1.0], [1e9 - 1.0, 1e9]]);
    /// assert!((matrix.determinant() - 1f64).abs() < 1e-9);
    /// ```
    #[doc(alias("행렬식"))]
    #[track_caller]
    pub fn determinant(&self) -> T {
        let echelon = T::echelon(self.rows.clone(), self.side(), Goal::Determinant);
        if echelon.pivots.len() < self.cols {
            return T::zero();
        }
        echelon.factors.into_iter().fold(T::one(), T::mul)
    }

    /// The number of independent rows, in O(rows · cols · rank).
    ///
    /// ```
    /// assert_eq!(ricochet::algo::Matrix::new([[0.1, 0.2], [0.3, 0.6]]).rank(), 1);
    /// ```
    #[track_caller]
    pub fn rank(&self) -> usize {
        // Few long rows are quicker than many short ones.
        let wide = if self.rows.len() > self.cols { self.transposed() } else { self.clone() };
        T::echelon(wide.rows, wide.cols, Goal::Rank).pivots.len()
    }

    /// The inverse matrix, if there is one. O(n³).
    ///
    /// # Panics
    /// Unless the matrix is square.
    ///
    /// ```
    /// use ricochet::algo::{Matrix, Mod};
    ///
    /// let matrix = Matrix::new([[2, 1], [1, 3]].map(|row| row.map(Mod::<101>::new)));
    /// assert_eq!(&matrix * &matrix.inverted().unwrap(), Matrix::identity(2));
    /// ```
    #[doc(alias("matrix inverse", "역행렬"))]
    #[track_caller]
    pub fn inverted(&self) -> Option<Self> {
        let n = self.side();
        let echelon = self.eliminated(Self::identity(n).rows.iter().map(Vec::as_slice))?;
        (echelon.pivots.len() == n)
            .then(|| Matrix::new(echelon.rows.iter().map(|row| row[n..].to_vec())))
    }

    /// Every `x` for which the matrix times `x` is `right`, if there is any. O(rows · cols · rank).
    ///
    /// # Panics
    /// Unless `right` has a value for each row.
    ///
    /// ```
    /// let matrix = ricochet::algo::Matrix::new([[2.0, 1.0], [1.0, 3.0]]);
    /// let solutions = matrix.solve(&[4.0, 7.0]).unwrap();
    /// assert_eq!((solutions.particular, solutions.kernel.len()), (vec![1.0, 2.0], 0));
    /// ```
    ///
    /// The kernel takes up to cols² in time and memory, which [`any_solution`](Self::any_solution) saves.
    #[doc(alias("Gaussian elimination", "linear system", "가우스 소거법", "선형대수학"))]
    #[track_caller]
    pub fn solve(&self, right: &[T]) -> Option<Solutions<T>> {
        let echelon = self.eliminated(right.chunks(1))?;
        let mut kernel = Vec::new();
        for free in (0..self.cols).filter(|col| !echelon.pivots.contains(col)) {
            let mut values = self.spread(&echelon, free);
            values[free] = T::zero() - T::one();
            kernel.push(values);
        }
        Some(Solutions { particular: self.spread(&echelon, self.cols), kernel })
    }

    /// One `x` for which the matrix times `x` is `right`, if there is any. O(rows · cols · rank).
    #[track_caller]
    pub fn any_solution(&self, right: &[T]) -> Option<Vec<T>> {
        Some(self.spread(&self.eliminated(right.chunks(1))?, self.cols))
    }

    /// The reduced form of the rows with these after them, if they have a solution.
    #[track_caller]
    fn eliminated<'a>(
        &'a self,
        rights: impl ExactSizeIterator<Item = &'a [T]>,
    ) -> Option<Echelon<T>> {
        assert!(rights.len() == self.rows.len(), "the sizes do not fit");
        let rows = self.rows.iter().zip(rights).map(|(row, right)| [row, right].concat()).collect();
        Some(T::echelon(rows, self.cols, Goal::Solutions)).filter(|echelon| echelon.is_solvable)
    }

    /// A column of reduced rows, with each value in the place of its row's pivot.
    fn spread(&self, echelon: &Echelon<T>, col: usize) -> Vec<T> {
        let mut values = vec![T::zero(); self.cols];
        for (row, &pivot) in echelon.rows.iter().zip(&echelon.pivots) {
            values[pivot] = row[col];
        }
        values
    }
}
