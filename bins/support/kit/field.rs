//! Textbook arithmetic and linear algebra modulo 998,244,353.

use super::{Source, Tokens, P};

/// A line of residues for each length.
pub fn write_rows(source: &mut Source, lengths: &[usize], modulus: i64) {
    // Values at the top overflow a careless sum, and few values make a matrix singular.
    let (low, high) = match source.shape(&["random", "greatest", "bits"]) {
        "greatest" => (modulus - 2, modulus - 1),
        "bits" => (0, 1),
        _ => (0, modulus - 1),
    };
    for &length in lengths {
        source.row(length, low, high);
    }
}

pub fn read_residues(claim: &mut Tokens, count: usize, modulus: i64) -> Vec<i64> {
    (0..count).map(|_| claim.below(modulus as usize) as i64).collect()
}

/// A vector that has nothing to do with any input.
pub fn arbitrary_vector(length: usize) -> Vec<i64> {
    let mut random = ricochet::random::Random::new(271_828);
    (0..length).map(|_| random.range(1..P)).collect()
}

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

/// One solution and then a basis of the kernel. Each row ends in its right side.
pub fn solutions(mut rows: Vec<Vec<i64>>, cols: usize) -> Option<Vec<Vec<i64>>> {
    let pivots = reduce(&mut rows, cols + 1).0;
    if pivots.contains(&cols) {
        return None;
    }
    let vector = |free: usize| {
        let value = |col| match pivots.iter().position(|&pivot| pivot == col) {
            Some(row) => rows[row][free],
            None => (P - 1) * (col == free) as i64,
        };
        (0..cols).map(value).collect()
    };
    Some((0..=cols).rev().filter(|col| !pivots.contains(col)).map(vector).collect())
}
