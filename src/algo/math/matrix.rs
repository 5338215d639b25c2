//! Matrices. A product runs over one factor's rows and the other's transpose, so that both are read
//! in order, and a modular sum is reduced once and not at every term.

use crate::algo::algebra::{power, unsigned_exponent, Semiring};
use std::array::from_fn;
use std::ops::{Add, Index, IndexMut, Mul, Sub};

/// A matrix over any [`Semiring`], indexed as `matrix[row][col]`. `&a * &b` takes O(n³). It panics if the sizes do
/// not fit, or if a cell of integers overflows.
///
/// ```
/// use ricochet::algo::Matrix;
///
/// let step = Matrix::new([[1, 1], [1, 0]]);
/// assert_eq!(step.pow(10)[0][1], 55);
/// assert_eq!((&step * &step).times_vector(&[1, 0]), [2, 1]);
/// ```
#[doc(alias(
    "matrix exponentiation",
    "matrix multiplication",
    "행렬",
    "선형대수학",
    "분할 정복을 이용한 거듭제곱"
))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Matrix<T> {
    pub(super) rows: Vec<Vec<T>>,
    pub(super) cols: usize,
}

impl<T: Semiring> Matrix<T> {
    /// The matrix with these rows, in O(cells).
    ///
    /// # Panics
    /// If they differ in length.
    #[track_caller]
    pub fn new(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Self {
        let rows: Vec<Vec<T>> = rows.into_iter().map(Vec::from_iter).collect();
        let cols = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == cols), "the rows differ in length");
        Matrix { rows, cols }
    }

    /// A matrix of zeros, in O(cells).
    pub fn zeros(rows: usize, cols: usize) -> Self {
        Matrix { rows: vec![vec![T::zero(); cols]; rows], cols }
    }

    /// The `n` by `n` identity matrix, in O(n²).
    pub fn identity(n: usize) -> Self {
        let mut matrix = Self::zeros(n, n);
        for at in 0..n {
            matrix.rows[at][at] = T::one();
        }
        matrix
    }

    /// The rows, as `Writer::grid` takes them. O(1).
    pub fn rows(&self) -> &[Vec<T>] {
        &self.rows
    }

    /// The matrix with its rows as columns, in O(cells).
    pub fn transposed(&self) -> Self {
        let column = |col: usize| self.rows.iter().map(|row| row[col].clone()).collect();
        Matrix { rows: (0..self.cols).map(column).collect(), cols: self.rows.len() }
    }

    /// The product with a column. O(cells).
    ///
    /// # Panics
    /// If the sizes do not fit.
    #[track_caller]
    pub fn times_vector(&self, column: &[T]) -> Vec<T> {
        assert!(column.len() == self.cols, "the sizes do not fit");
        self.rows.iter().map(|row| T::sum_of_products(row, column)).collect()
    }

    /// A power of a square matrix, in O(n³ log exponent).
    ///
    /// # Panics
    /// Unless the matrix is square, and `exponent` fits `u64`.
    #[track_caller]
    pub fn pow(&self, exponent: impl TryInto<u64>) -> Self {
        match self.side() {
            2 => self.small_pow::<2>(exponent),
            3 => self.small_pow::<3>(exponent),
            4 => self.small_pow::<4>(exponent),
            n => power(self, exponent, Self::identity(n), |a, b| a * b),
        }
    }

    /// In arrays, since allocating would take longer than multiplying; and from the lowest bit up, so that the
    /// processor can work on the two products of a step at once.
    #[track_caller]
    fn small_pow<const N: usize>(&self, exponent: impl TryInto<u64>) -> Self {
        let mut exponent = unsigned_exponent(exponent);
        let mut square: [[T; N]; N] = from_fn(|row| from_fn(|col| self.rows[row][col].clone()));
        let mut result =
            from_fn(|row| from_fn(|col| if row == col { T::one() } else { T::zero() }));
        loop {
            if exponent % 2 == 1 {
                result = small_product(&result, &square);
            }
            exponent /= 2;
            if exponent == 0 {
                return Self::new(result);
            }
            square = small_product(&square, &square);
        }
    }

    #[track_caller]
    pub(super) fn side(&self) -> usize {
        assert!(self.rows.len() == self.cols, "the matrix is not square");
        self.cols
    }
}

#[inline(always)]
fn small_product<T: Semiring, const N: usize>(a: &[[T; N]; N], b: &[[T; N]; N]) -> [[T; N]; N] {
    let (mut product, mut column) = (a.clone(), a[0].clone());
    for col in 0..N {
        for term in 0..N {
            column[term] = b[term][col].clone();
        }
        for row in 0..N {
            product[row][col] = T::sum_of_products(&a[row], &column);
        }
    }
    product
}

impl<T: Semiring> Mul for &Matrix<T> {
    type Output = Matrix<T>;

    #[track_caller]
    fn mul(self, other: Self) -> Matrix<T> {
        assert!(self.cols == other.rows.len(), "the sizes do not fit");
        if let Some(rows) = T::quick_product(&self.rows, &other.rows) {
            return Matrix { rows, cols: other.cols };
        }
        let columns = other.transposed();
        Matrix {
            rows: self.rows.iter().map(|row| columns.times_vector(row)).collect(),
            cols: other.cols,
        }
    }
}

macro_rules! cell_by_cell {
    ($op:ident $method:ident $checked:ident $($bound:tt)*) => {
        impl<T: $($bound)*> $op for &Matrix<T> {
            type Output = Matrix<T>;

            #[track_caller]
            fn $method(self, other: Self) -> Matrix<T> {
                assert!(
                    (self.rows.len(), self.cols) == (other.rows.len(), other.cols),
                    "the sizes do not fit"
                );
                let cell = |(x, y): (&T, &T)| match x.to_integer().zip(y.to_integer()) {
                    Some((x, y)) => {
                        x.$checked(y).and_then(T::from_integer).expect("a cell does not fit its type")
                    }
                    None => x.clone().$method(y.clone()),
                };
                let row = |(a, b): (&Vec<T>, &Vec<T>)| a.iter().zip(b).map(cell).collect();
                Matrix {
                    rows: self.rows.iter().zip(&other.rows).map(row).collect(),
                    cols: self.cols,
                }
            }
        }

        impl<T: $($bound)*> $op for Matrix<T> {
            type Output = Self;

            #[track_caller]
            fn $method(self, other: Self) -> Self {
                (&self).$method(&other)
            }
        }
    };
}

cell_by_cell!(Add add checked_add Semiring);
cell_by_cell!(Sub sub checked_sub Semiring + Sub<Output = T>);

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];

    #[track_caller]
    fn index(&self, row: usize) -> &[T] {
        &self.rows[row]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    #[track_caller]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.rows[row]
    }
}
