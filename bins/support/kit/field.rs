//! Textbook arithmetic and linear algebra modulo 998,244,353.

use super::P;

pub fn dot(a: &[i64], b: &[i64]) -> i64 {
    a.iter().zip(b).fold(0, |sum, (x, y)| (sum + x * y) % P)
}

pub fn inverse(value: i64) -> i64 {
    if value == 1 {
        1
    } else {
        (P - P / value) * inverse(P % value) % P
    }
}

/// Gauss-Jordan over the first `cols` columns. Gives the pivots' columns and their signed product.
pub fn reduce(rows: &mut [Vec<i64>], cols: usize) -> (Vec<usize>, i64) {
    let (mut pivots, mut product) = (Vec::new(), 1);
    for col in 0..cols {
        let top = pivots.len();
        let Some(found) = (top..rows.len()).find(|&row| rows[row][col] != 0) else { continue };
        rows.swap(top, found);
        product = (product * rows[top][col] * if found == top { 1 } else { -1 }).rem_euclid(P);
        let scale = inverse(rows[top][col]);
        let pivot: Vec<i64> = rows[top].iter().map(|value| value * scale % P).collect();
        for row in rows.iter_mut() {
            *row = row
                .iter()
                .zip(&pivot)
                .map(|(value, other)| (value + (P - row[col]) * other) % P)
                .collect();
        }
        rows[top] = pivot;
        pivots.push(col);
    }
    (pivots, product)
}
