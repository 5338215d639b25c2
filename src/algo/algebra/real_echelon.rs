//! Row reduction of floats. Each is taken as the integer or the decimal that it stands for, so that the rank is
//! exact, and results are checked before they are rounded back.

use super::tracked::Tracked;
use super::{power, Echelon, Field, Goal, Semiring};

impl Field for f64 {
    fn pivot_size(self) -> f64 {
        self.abs()
    }

    fn echelon(rows: Vec<Vec<f64>>, cols: usize, goal: Goal) -> Echelon<f64> {
        real_echelon(&rows, cols, goal)
    }
}

const TOO_SENSITIVE: &str = "the matrix is too nearly singular for floats";

#[track_caller]
fn real_echelon(input: &[Vec<f64>], cols: usize, goal: Goal) -> Echelon<f64> {
    assert!(input.iter().flatten().all(|value| value.is_finite()), "a cell is not finite");
    let (mut rows, mut scales) = (tracked(input.iter().map(|row| &row[..cols])), Vec::new());
    for (row, right) in rows.iter_mut().zip(tracked(input.iter().map(|row| &row[cols..]))) {
        // Pivots compare fairly once the rows are alike in size. A power of two rounds nothing.
        let scale =
            2f64.powi(largest(row.iter().map(|cell| cell.high)).log2().clamp(-1e3, 1e3) as i32);
        row.extend(right);
        for cell in row {
            *cell = Tracked::new(1.0 / scale, Some(1)) * *cell;
        }
        scales.push(Tracked::new(scale, None));
    }
    let Echelon { rows, pivots, factors: diagonal, is_solvable } = Echelon::new(rows, cols, goal);
    let mut result = Echelon { rows: Vec::new(), pivots, factors: Vec::new(), is_solvable };
    let is_precise = |cell: &Tracked, size: f64| cell.high.is_finite() && cell.size <= 1e23 * size;
    let has_answer = goal == Goal::Solutions && is_solvable;
    let has_determinant = goal == Goal::Determinant && diagonal.len() == cols;
    if has_answer || has_determinant {
        assert!(diagonal.iter().all(|cell| is_precise(cell, cell.high.abs())), "{TOO_SENSITIVE}");
    }
    if has_determinant {
        result.factors.push(product([diagonal, scales].concat()));
    }
    if has_answer {
        let rows = &rows[..result.pivots.len()];
        result.rows = rows.iter().map(|row| row.iter().map(|cell| cell.high).collect()).collect();
        for col in (0..input.first().map_or(0, Vec::len)).filter(|col| !result.pivots.contains(col))
        {
            let x = Vec::from_iter(rows.iter().map(|row| row[col].high));
            let size = largest(x.iter().copied());
            let is_met = |row: &Vec<f64>| {
                let factors = result.pivots.iter().map(|&pivot| row[pivot]);
                let sum: f64 = factors.clone().zip(&x).map(|(a, x)| a * x).sum();
                (sum - row[col]).abs() <= 1e-9 * largest(factors) * size
            };
            let is_right =
                rows.iter().all(|row| is_precise(&row[col], size)) && input.iter().all(is_met);
            assert!(is_right, "{TOO_SENSITIVE}");
        }
    }
    result
}

fn largest(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(0.0, |largest, value| value.abs().max(largest))
}

/// Large and small factors take turns, so that only the result need fit.
fn product(mut factors: Vec<Tracked>) -> f64 {
    factors.sort_by(|a, b| a.high.abs().total_cmp(&b.high.abs()));
    let (mut factors, mut product) = (factors.into_iter(), Tracked::one());
    while let Some(factor) =
        if product.high.abs() > 1.0 { factors.next() } else { factors.next_back() }
    {
        product = product * factor - Tracked::zero();
        assert!(product.high.is_finite(), "the determinant does not fit f64");
    }
    product.high
}

/// Cells are decimals only if all of them are, since a rounded value may be short by chance.
fn tracked<'a>(rows: impl Iterator<Item = &'a [f64]> + Clone) -> Vec<Vec<Tracked>> {
    if rows.clone().flatten().any(|&value| binary(value).residue.is_none()) {
        let tenth = Tracked::one() / Tracked::integer(10);
        let decimals = |row: &[f64]| row.iter().map(|&value| decimal(value, tenth)).collect();
        if let Some(rows) = rows.clone().map(decimals).collect() {
            return rows;
        }
    }
    rows.map(|row| row.iter().map(|&value| binary(value)).collect()).collect()
}

/// An integer, or a float with few bits, is exact.
fn binary(value: f64) -> Tracked {
    let bits = value.to_bits();
    if value.abs() < 9e15 && value as i64 as f64 == value {
        return Tracked::integer(value as i64);
    }
    if bits.trailing_zeros() < 20 || !value.is_normal() {
        return Tracked::new(value, None);
    }
    // Under the prime, 2 to the 61st is 1.
    let (digits, shift) =
        (bits % (1 << 52) + (1 << 52), ((bits << 1 >> 53) as i64 - 1075).rem_euclid(61));
    let residue = (((digits as u128) << shift) % ((1 << 61) - 1)) as i64;
    Tracked::new(value, Some(if value < 0.0 { -residue } else { residue }))
}

/// The decimal of up to 13 digits that rounds to `value`, if there is one.
fn decimal(value: f64, tenth: Tracked) -> Option<Tracked> {
    let text = format!("{value:e}");
    let (digits, exponent) = text.split_once('e')?;
    let places = digits.split_once('.').map_or(0, |(_, places)| places.len() as i32);
    let exponent = exponent.parse::<i32>().ok()? - places;
    if places > 12 || exponent.abs() > 200 {
        return None;
    }
    let base = if exponent < 0 { tenth } else { Tracked::integer(10) };
    let digits = Tracked::integer(digits.replace('.', "").parse().ok()?);
    Some(power(&base, exponent.abs(), Tracked::one(), |&a, &b| a * b) * digits - Tracked::zero())
}
