//! Linear programs, by the simplex method. A first corner is found by solving the dual. No answer is given until
//! its proof has been checked against the input; if it fails, the work is done again with twice the digits.

mod program;
mod tableau;

use super::decimal::Decimal;
use super::precise::{Digits, Precise};
use program::Program;
use tableau::{Stop, Tableau, Zeros};

/// What [`simplex`] finds.
#[derive(Clone, Debug, PartialEq)]
pub enum LinearOptimum {
    /// There is a greatest value.
    Optimal {
        /// That value.
        value: f64,
        /// A point that has it.
        point: Vec<f64>,
    },
    /// No point meets the constraints.
    Infeasible,
    /// The value can be as great as one likes.
    Unbounded,
}

/// Maximizes `objective · x` over x ≥ 0 with `rows[i] · x <= limits[i]` for each i. Negate a row for ≥, and
/// give it both ways for =. A pivot takes O(nm), and about n + m of them are usual.
///
/// Every answer is checked against the input. If all the numbers are whole, or decimals of up to 12 digits,
/// each constraint holds to one part in 10²⁵ before the point is rounded; otherwise to one part in 10¹².
/// Where several points are best, the choice may differ between runs.
///
/// # Panics
/// Unless each row has a limit and is as long as `objective`, and every number is finite, though a limit may
/// be infinite. Also if the program is so sensitive that no answer passes the check.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// // The most 3x + 2y with x + y ≤ 4 and x ≤ 3.
/// let best = simplex(&[[1.0, 1.0], [1.0, 0.0]], &[4.0, 3.0], &[3.0, 2.0]);
/// assert_eq!(best, LinearOptimum::Optimal { value: 11.0, point: vec![3.0, 1.0] });
/// assert_eq!(simplex(&[[1.0]], &[-1.0], &[1.0]), LinearOptimum::Infeasible);
/// ```
#[doc(alias("linear programming", "LP", "선형 계획법", "심플렉스"))]
#[track_caller]
pub fn simplex(rows: &[impl AsRef<[f64]>], limits: &[f64], objective: &[f64]) -> LinearOptimum {
    let (m, n) = (rows.len(), objective.len());
    assert!(limits.len() == m, "there are {m} rows but {} limits", limits.len());
    let mut program = Program { cells: Vec::with_capacity(m + 1), tolerance: 1e-25 };
    for (row, &limit) in rows.iter().map(AsRef::as_ref).zip(limits) {
        assert!(row.len() == n, "a row has {} coefficients, not {n}", row.len());
        if limit != f64::INFINITY {
            program.cells.push(row.iter().chain([&limit]).map(|&term| term.into()).collect());
        }
    }
    program
        .cells
        .push(objective.iter().map(|&gain| -gain).chain([0.0]).map(Precise::from).collect());
    let mut is_exact = true;
    for cell in program.cells.iter_mut().flatten() {
        assert!(cell.high.is_finite(), "a number of the program is not finite");
        if is_exact {
            match Decimal::of(cell.high) {
                Some(decimal) => *cell = decimal.precise(),
                None => (is_exact, program.tolerance) = (false, 1e-12),
            }
        }
    }
    let gains: Vec<Precise> =
        program.cells[program.cells.len() - 1].iter().map(|&cell| -cell).collect();
    let factors = program.balance();
    // The later attempts take less and less for zero. Rounded input has traces that no digits remove.
    let traces = if is_exact { [1e-22, 1e-26, 1e-29] } else { [1e-13, 1e-14, 1e-22] };
    let mut retries = traces
        .into_iter()
        .flat_map(|difference| [difference * 100.0, 0.0].map(|cell| Zeros { cell, difference }));
    let outcome = attempt::<f64>(&program, Zeros { cell: 1e-9, difference: 1e-11 })
        .or_else(|| retries.find_map(|zeros| attempt::<Precise>(&program, zeros)));
    match outcome.expect("the program is too sensitive to solve in floats") {
        Proved::Infeasible => LinearOptimum::Infeasible,
        Proved::Unbounded => LinearOptimum::Unbounded,
        Proved::Best(scaled) => {
            let (mut value, mut point) = (Precise::default(), Vec::with_capacity(n));
            for variable in 0..n {
                let x = scaled[variable] * (factors[variable] / factors[n]).into();
                value = value + x * gains[variable];
                point.push(x.high);
            }
            LinearOptimum::Optimal { value: value.high, point }
        }
    }
}

enum Proved {
    Best(Vec<Precise>),
    Infeasible,
    Unbounded,
}

/// `None` if what it finds fails the check.
fn attempt<T: Digits>(program: &Program, zeros: Zeros) -> Option<Proved> {
    let mut tableau: Tableau<T> = program.tableau(zeros);
    if !tableau.is_feasible() {
        let mut dual = tableau.dual();
        if let Stop::Ray(column) = dual.maximize(dual.is_feasible())? {
            return program.confirm(&dual, Some(column), true).map(|_| Proved::Infeasible);
        }
        tableau = dual.dual();
    }
    let stop = tableau.maximize(true)?;
    let corner = program.confirm(&tableau, None, false)?;
    match stop {
        Stop::Ray(column) => {
            program.confirm(&tableau, Some(column), false).map(|_| Proved::Unbounded)
        }
        Stop::Optimal => program.confirm(&tableau.dual(), None, true).map(|_| Proved::Best(corner)),
    }
}
