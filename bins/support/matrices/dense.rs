//! Products and elimination under 998,244,353.

use crate::kit::field::{dot, inverse};
use crate::kit::P;

pub type Matrix = Vec<Vec<i64>>;

pub fn identity(n: usize) -> Matrix {
    (0..n).map(|row| (0..n).map(|col| i64::from(row == col)).collect()).collect()
}

pub fn apply(matrix: &[Vec<i64>], vector: &[i64]) -> Vec<i64> {
    matrix.iter().map(|row| dot(row, vector)).collect()
}

/// The columns of a matrix that has rows.
pub fn transposed(matrix: &[Vec<i64>]) -> Matrix {
    (0..matrix[0].len()).map(|col| matrix.iter().map(|row| row[col]).collect()).collect()
}

pub fn product(a: &[Vec<i64>], b: &[Vec<i64>]) -> Matrix {
    let columns = transposed(b);
    a.iter().map(|row| apply(&columns, row)).collect()
}

pub fn add_multiple(row: &mut [i64], factor: i64, other: &[i64]) {
    for (value, added) in row.iter_mut().zip(other) {
        *value = (*value + factor * added) % P;
    }
}

/// The rank, and the signed product of the pivots. It clears only below them, which is quick enough
/// for the largest inputs.
pub fn eliminate(mut rows: Matrix, cols: usize) -> (usize, i64) {
    let (mut rank, mut product) = (0, 1);
    for col in 0..cols {
        let Some(found) = (rank..rows.len()).find(|&row| rows[row][col] != 0) else { continue };
        if found != rank {
            rows.swap(rank, found);
            product = P - product;
        }
        let pivot = rows[rank][col..].to_vec();
        product = product * pivot[0] % P;
        rank += 1;
        let scale = P - inverse(pivot[0]);
        for row in rows[rank..].iter_mut().filter(|row| row[col] != 0) {
            let factor = row[col] * scale % P;
            add_multiple(&mut row[col..], factor, &pivot);
        }
    }
    (rank, product)
}

pub fn determinant(matrix: Matrix) -> i64 {
    let n = matrix.len();
    let (rank, product) = eliminate(matrix, n);
    if rank == n {
        product
    } else {
        0
    }
}
