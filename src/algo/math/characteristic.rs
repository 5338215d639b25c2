//! The characteristic polynomial. A similar matrix with zeros below its subdiagonal has the same one, and those
//! of its leading squares follow from each other.

use super::Matrix;
use crate::algo::algebra::Field;

impl<T: Field> Matrix<T> {
    /// The coefficients of det(xI − A), the lowest first. O(n³).
    ///
    /// # Panics
    /// Unless the matrix is square.
    ///
    /// ```
    /// let matrix = ricochet::algo::Matrix::new([[1.0, 2.0], [3.0, 4.0]]);
    /// assert_eq!(matrix.characteristic_polynomial(), [-2.0, -5.0, 1.0]);
    /// ```
    #[doc(alias("Hessenberg", "특성 다항식"))]
    #[track_caller]
    pub fn characteristic_polynomial(&self) -> Vec<T> {
        let (n, rows) = (self.side(), self.hessenberg());
        let mut leading = vec![vec![T::one()]];
        for last in 0..n {
            let mut next = [&[T::default()], &leading[last][..]].concat();
            let mut chain = T::one();
            for first in (0..=last).rev() {
                T::subtract_multiple(&mut next, &leading[first], rows[first][last] * chain);
                chain = chain * rows[first][first.saturating_sub(1)];
            }
            leading.push(next);
        }
        leading.swap_remove(n)
    }

    fn hessenberg(&self) -> Vec<Vec<T>> {
        let mut rows = self.rows.clone();
        for top in 1..self.cols {
            let size = |&row: &usize| rows[row][top - 1].pivot_size();
            let best = (top..self.cols).max_by(|a, b| size(a).total_cmp(&size(b))).unwrap();
            if size(&best) == 0.0 {
                continue;
            }
            rows.swap(top, best);
            for row in &mut rows {
                row.swap(top, best);
            }
            let (pivot, below) = rows[top..].split_first_mut().unwrap();
            let scale = T::one() / pivot[top - 1];
            let factors: Vec<T> = below.iter().map(|row| row[top - 1] * scale).collect();
            for (row, &factor) in below.iter_mut().zip(&factors) {
                T::subtract_multiple(&mut row[top - 1..], &pivot[top - 1..], factor);
            }
            // The inverse steps, on the columns.
            for row in &mut rows {
                row[top] = row[top] + T::sum_of_products(&row[top + 1..], &factors);
            }
        }
        rows
    }
}
