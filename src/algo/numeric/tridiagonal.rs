//! Tridiagonal systems. Only two rows have a term in the column being cleared, so elimination is linear.
//! Taking the larger as the pivot copes with zeros on the diagonal, and adds just one more diagonal.
//!
//! In floats a pivot can be lost in a subtraction, as in a biased random walk. Where the diagonal dominates,
//! carrying each row's surplus needs no subtraction at all. Other systems are solved again with each term
//! nudged, to see whether the answer holds, and with twice the digits if it does not.

use super::decimal::{residue_cross, Decimal};
use super::precise::{Digits, Precise};
use crate::algo::algebra::Field;
use crate::random::Random;
use std::any::Any;
use std::ops::{Div, Mul, Sub};

/// The x with `a·x[i-1] + b·x[i] + c·x[i+1] = d` for each row i, given as `[a, b, c, d]`. The first row's
/// a and the last row's c are ignored. `None` unless there is exactly one solution. O(n).
///
/// In `f64`, whole terms and decimals of up to 12 digits are exact. With any other term, a system is also
/// `None` if rounding could have made it from one that is.
///
/// # Panics
/// If a term is NaN, or exact terms of `f64` have one solution that is too sensitive to find with 32 digits.
///
/// ```
/// // 2x + y = 4 and x + 2y = 5
/// let rows = [[0.0, 2.0, 1.0, 4.0], [1.0, 2.0, 0.0, 5.0]];
/// assert_eq!(ricochet::algo::solve_tridiagonal(&rows), Some(vec![1.0, 2.0]));
/// ```
#[doc(alias("Thomas algorithm", "tridiagonal", "TDMA", "삼중 대각 행렬", "선형대수학"))]
pub fn solve_tridiagonal<T: Field + 'static>(rows: &[[T; 4]]) -> Option<Vec<T>> {
    let row = |at: usize| {
        let [a, b, c, d] = rows[at];
        let zero = T::default();
        [if at == 0 { zero } else { a }, b, if at + 1 == rows.len() { zero } else { c }, d]
    };
    if !(&T::default() as &dyn Any).is::<f64>() {
        return Some(eliminate(rows.len(), row, T::one(), T::pivot_size)?.0);
    }
    let real_row = |at: usize| *(&row(at) as &dyn Any).downcast_ref::<[f64; 4]>().unwrap();
    let x = solve_dominant(rows.len(), real_row).or_else(|| solve_general(rows.len(), real_row))?;
    Some(*(Box::new(x) as Box<dyn Any>).downcast().unwrap())
}

/// The solution and the pivots, unless one of those is zero.
fn eliminate<T: Copy + Default + Sub<Output = T> + Mul<Output = T> + Div<Output = T>>(
    n: usize,
    mut row: impl FnMut(usize) -> [T; 4],
    one: T,
    size: impl Fn(T) -> f64,
) -> Option<(Vec<T>, Vec<T>)> {
    let zero = T::default();
    let mut row = |at: usize| if at < n { row(at) } else { [zero; 4] };
    // While column i is cleared, a row holds its terms in x[i], x[i+1] and x[i+2], and its right side.
    let [_, b, c, d] = row(0);
    let (mut carried, mut cleared, mut pivots) =
        ([b, c, zero, d], Vec::with_capacity(n), Vec::with_capacity(n));
    for column in 0..n {
        let (mut pivot, mut other) = (carried, row(column + 1));
        if size(other[0]) > size(pivot[0]) {
            std::mem::swap(&mut pivot, &mut other);
        }
        if size(pivot[0]) == 0.0 {
            return None;
        }
        let scale = one / pivot[0];
        let [b, c, d] = [pivot[1] * scale, pivot[2] * scale, pivot[3] * scale];
        carried = [other[1] - other[0] * b, other[2] - other[0] * c, zero, other[3] - other[0] * d];
        cleared.push([b, c, d]);
        pivots.push(pivot[0]);
    }
    let mut x = vec![zero; n + 2];
    for (at, &[b, c, d]) in cleared.iter().enumerate().rev() {
        x[at] = d - b * x[at + 1] - c * x[at + 2];
    }
    x.truncate(n);
    Some((x, pivots))
}

/// `None` unless each diagonal term is as large as its two neighbours together, and every pivot is sound.
fn solve_dominant(n: usize, row: impl Fn(usize) -> [f64; 4]) -> Option<Vec<f64>> {
    const FLOOR: f64 = 1e-250;
    let (mut x, mut ratios) = (Vec::with_capacity(n), Vec::with_capacity(n));
    // The row before is x[i-1] + ratio·x[i] = side, and `spare` is 1 - |ratio|, with all its digits.
    let (mut ratio, mut side, mut spare, mut is_floored) = (0.0f64, 0.0, 1.0, false);
    // What `side` would be if nothing cancelled, and the most that has been.
    let (mut terms, mut most_terms) = (0.0, 0.0);
    for at in 0..n {
        let [a, b, c, d] = row(at);
        let own = surplus_of(a, b, c);
        let is_opposed = (a * b).is_sign_negative() == ratio.is_sign_negative();
        let surplus = own + a.abs() * if is_opposed { spare } else { 1.0 + ratio.abs() };
        let pivot = surplus + c.abs();
        if own < 0.0 || pivot == 0.0 {
            return None;
        }
        let scale = 1.0 / pivot;
        (ratio, side) = (c * scale * b.signum(), (d - a * side) * scale * b.signum());
        spare = surplus * scale;
        terms = (d.abs() + a.abs() * terms) * scale;
        most_terms = if terms > most_terms { terms } else { most_terms };
        // A spare share that would underflow is held at a floor, and must then never come to matter.
        is_floored &= own == 0.0 && is_opposed && a != 0.0;
        if spare < FLOOR && spare > 0.0 {
            (spare, is_floored) = (FLOOR, true);
        } else if is_floored && spare > 1e-100 {
            return None;
        }
        ratios.push(ratio);
        x.push(side);
    }
    for at in (1..n).rev() {
        x[at - 1] -= ratios[at - 1] * x[at];
    }
    (n == 0 || x.iter().any(|value| 1e4 * value.abs() >= most_terms)).then_some(x)
}

/// By how much the diagonal term is larger than its neighbours together.
#[inline]
fn surplus_of(a: f64, b: f64, c: f64) -> f64 {
    let (larger, smaller) = if a.abs() > c.abs() { (a, c) } else { (c, a) };
    let surplus = b.abs() - larger.abs() - smaller.abs();
    let is_whole = |term: f64| term.abs() < 9e15 && term as i64 as f64 == term;
    if surplus == 0.0 || surplus.abs() > 1e-4 * b.abs() || [a, b, c].into_iter().all(is_whole) {
        return surplus;
    }
    // Chances that add up to 1 may not quite do so as floats.
    if surplus.abs() <= 2.0 * f64::EPSILON * b.abs() {
        return 0.0;
    }
    match [a, b, c].map(|term| Decimal::of(term.abs())) {
        [Some(a), Some(b), Some(c)] => (b.precise() - a.precise() - c.precise()).high,
        _ => surplus,
    }
}

fn solve_general(n: usize, row: impl Fn(usize) -> [f64; 4]) -> Option<Vec<f64>> {
    assert!((0..n).flat_map(&row).all(f64::is_finite), "a term is not finite");
    if let Some(x) = solve_twice::<f64>(n, &row, 1e-13, 1e-8).filter(|x| meets_rows(x, &row)) {
        return Some(x);
    }
    if !(0..n).all(|at| row(at)[..3].iter().all(|&term| Decimal::of(term).is_some())) {
        return solve_twice::<Precise>(n, |at| row(at).map(Precise::from), 1e-15, 1e-3);
    }
    if is_singular(n, &row) {
        return None;
    }
    let meant = |term: f64| Decimal::of(term).map_or(term.into(), Decimal::precise);
    let x = solve_twice(n, |at| row(at).map(meant), 1e-30, 1e-8);
    Some(x.expect("the system is too sensitive to solve in floats"))
}

/// The solution, if nudging each term by the share `nudge` changes it and the determinant by under `limit`.
fn solve_twice<T: Digits>(
    n: usize,
    row: impl Fn(usize) -> [T; 4],
    nudge: f64,
    limit: f64,
) -> Option<Vec<f64>> {
    let mut random = Random::new(0);
    let mut nudged = |term: T| term - T::from(term.nearest() * nudge * (random.fraction() - 0.5));
    let (one, size) = (T::from(1.0), |term: T| term.nearest().abs());
    let (x, pivots) = eliminate(n, &row, one, size)?;
    let (other_x, other_pivots) = eliminate(n, |at| row(at).map(&mut nudged), one, size)?;
    let (mut growth, mut largest, mut change) = (1.0, 0.0, 0.0);
    for at in 0..n {
        growth *= size(pivots[at]) / size(other_pivots[at]);
        largest = size(x[at]).max(largest);
        change = size(x[at] - other_x[at]).max(change);
    }
    let holds = (growth - 1.0).abs() <= limit && change <= limit * largest;
    holds.then(|| x.into_iter().map(T::nearest).collect())
}

/// A row of large terms can swamp a row of small ones, and do so alike when it is nudged.
fn meets_rows(x: &[f64], row: impl Fn(usize) -> [f64; 4]) -> bool {
    let largest = x.iter().fold(0.0, |largest, value| value.abs().max(largest));
    (0..x.len()).all(|at| {
        let [a, b, c, d] = row(at);
        let sum = a * x[at.saturating_sub(1)] + b * x[at] + c * x.get(at + 1).unwrap_or(&0.0);
        (sum - d).abs() <= 1e-14 * (a.abs() + b.abs() + c.abs()) * largest
    })
}

/// By the determinant modulo a prime. The terms must be exact.
fn is_singular(n: usize, row: impl Fn(usize) -> [f64; 4]) -> bool {
    // The determinant so far, and the one before it times the last row's c.
    let (mut determinant, mut earlier) = (1, 0);
    for at in 0..n {
        let [a, b, c] = [0, 1, 2].map(|k| Decimal::of(row(at)[k]).map_or(0, Decimal::residue));
        (determinant, earlier) =
            (residue_cross(b, determinant, a, earlier), residue_cross(c, determinant, 0, 0));
    }
    determinant == 0
}
