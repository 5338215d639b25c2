//! Floating-point methods, against closed forms and exact arithmetic.

mod integral;
mod panics;
pub mod ratio;
mod real_roots;
mod simplex;
mod tridiagonal;

use crate::algo::*;
use ratio::{whole, Ratio};
use ricochet::algo::prelude::*;

#[track_caller]
fn assert_close(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected}");
}

/// By expansion along the first row.
fn determinant(rows: &[Vec<i64>]) -> i64 {
    let Some((first, rest)) = rows.split_first() else { return 1 };
    let mut sum = 0;
    for (at, &term) in first.iter().enumerate().filter(|&(_, &term)| term != 0) {
        let minor = Vec::from_iter(rest.iter().map(|row| [&row[..at], &row[at + 1..]].concat()));
        sum += [term, -term][at % 2] * determinant(&minor);
    }
    sum
}

/// Cramer's rule: the numerators of the only solution, and their positive denominator.
pub fn cramer(rows: &[Vec<i64>], sides: &[i64]) -> Option<(Vec<i64>, i64)> {
    let whole = determinant(rows);
    let numerator = |column: usize| {
        let mut replaced = rows.to_vec();
        for (row, &side) in replaced.iter_mut().zip(sides) {
            row[column] = side;
        }
        determinant(&replaced) * whole.signum()
    };
    (whole != 0).then(|| ((0..rows.len()).map(numerator).collect(), whole.abs()))
}
