//! The program as it was given, against which a tableau's answer is checked. A feasible point of the dual bounds the
//! objective, a ray shows that it is unbounded, and a ray of the dual that no point is feasible.

use super::tableau::{Tableau, Zeros};
use crate::algo::numeric::precise::{Digits, Precise};

pub struct Program {
    /// Each constraint with its limit last, and then the objective, negated, as in a tableau.
    pub cells: Vec<Vec<Precise>>,
    /// The share of its terms by which a constraint may be missed.
    pub tolerance: f64,
}

impl Program {
    /// Multiplies rows and columns by powers of two, so that their terms are near 1. Gives the columns' factors.
    pub fn balance(&mut self) -> Vec<f64> {
        let (m, n) = (self.cells.len() - 1, self.cells[0].len() - 1);
        let (mut row_factors, mut factors) = (vec![1.0; m + 1], vec![1.0; n + 1]);
        for _ in 0..2 {
            let mut columns = vec![Spread::NONE; n + 1];
            for (row, cells) in self.cells.iter().enumerate() {
                let sizes =
                    cells.iter().zip(&factors).map(|(cell, factor)| cell.high.abs() * factor);
                row_factors[row] = sizes.take(n).fold(Spread::NONE, Spread::with).factor();
                for (column, cell) in columns.iter_mut().zip(cells).filter(|_| row < m) {
                    *column = column.with(cell.high.abs() * row_factors[row]);
                }
            }
            factors = columns.into_iter().map(Spread::factor).collect();
        }
        for (cells, row_factor) in self.cells.iter_mut().zip(row_factors) {
            for (cell, factor) in cells.iter_mut().zip(&factors) {
                *cell = Precise {
                    high: cell.high * row_factor * factor,
                    low: cell.low * row_factor * factor,
                };
            }
        }
        factors
    }

    /// The tableau at the origin.
    pub fn tableau<T: Digits>(&self, zeros: Zeros) -> Tableau<T> {
        let (m, n) = (self.cells.len() - 1, self.cells[0].len() - 1);
        let cells =
            self.cells.iter().map(|row| row.iter().map(|&cell| T::narrowed(cell)).collect());
        Tableau {
            cells: cells.collect(),
            basic: (n..n + m).collect(),
            non_basic: (0..n).collect(),
            zeros,
        }
    }

    /// The tableau's corner, or the direction of its ray in this column, if that holds up against the
    /// program, or against its dual.
    pub fn confirm<T: Digits>(
        &self,
        tableau: &Tableau<T>,
        ray: Option<usize>,
        is_dual: bool,
    ) -> Option<Vec<Precise>> {
        let (m, n) = (tableau.basic.len(), tableau.non_basic.len());
        let cell = |row: usize, column: usize| match is_dual {
            false => self.cells[row][column],
            true if (row == m) == (column == n) => -self.cells[column][row],
            true => self.cells[column][row],
        };
        // A corner has -1 as the factor of the limits, so a constraint holds if its sum is not positive.
        let mut x = vec![Precise::default(); n + 1];
        match ray {
            None => x[n] = (-1.0).into(),
            Some(column) if tableau.non_basic[column] < n => {
                x[tableau.non_basic[column]] = 1.0.into()
            }
            Some(_) => {}
        }
        let unknown_rows: Vec<usize> = (0..m).filter(|&row| tableau.basic[row] < n).collect();
        for &row in &unknown_rows {
            let value =
                ray.map_or(tableau.value(row), |column| -tableau.cells[row][column].nearest());
            x[tableau.basic[row]] = value.max(0.0).into();
        }
        let used: Vec<usize> = (0..=n).filter(|&variable| x[variable].high != 0.0).collect();
        let rough = |x: &[Precise], row: usize| {
            let terms = used.iter().map(|&variable| cell(row, variable).high * x[variable].high);
            terms.fold((0.0, 0.0), |(sum, size), term| (sum + term, size + term.abs()))
        };
        let sum = |x: &[Precise], row: usize| {
            let terms = used.iter().filter(|&&variable| cell(row, variable).high != 0.0);
            terms.fold(Precise::default(), |sum, &variable| sum + cell(row, variable) * x[variable])
        };
        // The slacks' columns hold the inverse of the tight rows, so each round gains as many digits as it has.
        let tight: Vec<usize> = (0..n).filter(|&column| tableau.non_basic[column] >= n).collect();
        let mut is_tight = false;
        for _ in 0..6 {
            let mut misses = Vec::with_capacity(tight.len());
            is_tight = true;
            for &column in &tight {
                let row = tableau.non_basic[column] - n;
                let miss = (sum(&x, row) + f64::from(ray == Some(column)).into()).high;
                is_tight &= miss.abs() <= self.tolerance.min(1e-15) * 1e-4 * rough(&x, row).1;
                misses.push(miss);
            }
            if is_tight {
                break;
            }
            for &row in &unknown_rows {
                let steps = tight
                    .iter()
                    .zip(&misses)
                    .map(|(&column, miss)| tableau.cells[row][column].nearest() * miss);
                let old = x[tableau.basic[row]];
                let new = old - steps.sum::<f64>().into();
                // What all but vanishes was a trace of rounding, and stays 0.
                let is_kept = old.high != 0.0 && new.high > 1e-3 * old.high;
                x[tableau.basic[row]] = if is_kept { new } else { Precise::default() };
            }
        }
        let sign = |row: usize| {
            let (value, size) = rough(&x, row);
            let value = if value.abs() > 1e-9 * size { value } else { sum(&x, row).high };
            if value.abs() <= self.tolerance * size {
                0.0
            } else {
                value
            }
        };
        let holds = (0..m).all(|row| sign(row) <= 0.0);
        // A corner and the dual's prove each other best only if both meet their tight rows.
        let is_proof = match ray {
            None => {
                is_tight || tight.iter().all(|&column| sign(tableau.non_basic[column] - n) == 0.0)
            }
            Some(_) => sign(m) < 0.0,
        };
        (holds && is_proof).then_some(x)
    }
}

/// The least and the greatest of some sizes, but for zeros.
#[derive(Clone, Copy)]
struct Spread(f64, f64);

impl Spread {
    const NONE: Spread = Spread(f64::INFINITY, 0.0);

    fn with(self, size: f64) -> Self {
        let least = if size > 0.0 && size < self.0 { size } else { self.0 };
        Spread(least, if size > self.1 { size } else { self.1 })
    }

    /// The power of two that puts 1 between them.
    fn factor(self) -> f64 {
        if self.1 == 0.0 {
            return 1.0;
        }
        let exponent = |size: f64| size.to_bits() >> 52;
        // A term far below the greatest is more likely a trace of rounding than a reason to scale.
        let middle = (exponent(self.0.max(self.1 * 1e-12)) + exponent(self.1)) / 2;
        f64::from_bits((2046 - middle) << 52)
    }
}
