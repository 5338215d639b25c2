//! The simplex tableau. Each row says that its basic variable is its last cell, less the other cells times
//! the non-basic variables, which are 0. A pivot exchanges one of each kind, and so walks to a better corner.
//!
//! Where many constraints meet in one corner, each is loosened by a random amount that is infinitely small.
//! That breaks the ties, so the walk neither cycles nor stalls.

use crate::algo::numeric::precise::Digits;
use crate::random::Random;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

/// What an attempt takes for zero.
#[derive(Clone, Copy)]
pub struct Zeros {
    /// A cell below this is no pivot and no gain.
    pub cell: f64,
    /// A difference that is this small a share of its terms is a trace of rounding.
    pub difference: f64,
}

pub enum Stop {
    Optimal,
    /// Nothing stops this column from gaining.
    Ray(usize),
}

pub struct Tableau<T> {
    /// The constraints, and then the objective.
    pub cells: Vec<Vec<T>>,
    /// The variable of each constraint, and of each column but the last. The slacks come after the others.
    pub basic: Vec<usize>,
    pub non_basic: Vec<usize>,
    pub zeros: Zeros,
}

impl<T: Digits> Tableau<T> {
    /// The same corner in the dual program, whose variables are this one's slacks.
    pub fn dual(&self) -> Self {
        let (m, n) = (self.basic.len(), self.non_basic.len());
        let cell = |row: usize, column: usize| match self.cells[row][column] {
            cell if (row == m) == (column == n) => -cell,
            cell => cell,
        };
        let renamed = |old: &[usize]| old.iter().map(|variable| (variable + m) % (m + n)).collect();
        Tableau {
            cells: (0..=n).map(|column| (0..=m).map(|row| cell(row, column)).collect()).collect(),
            basic: renamed(&self.non_basic),
            non_basic: renamed(&self.basic),
            zeros: self.zeros,
        }
    }

    pub fn value(&self, row: usize) -> f64 {
        self.cells[row][self.non_basic.len()].nearest()
    }

    pub fn is_feasible(&self) -> bool {
        (0..self.basic.len()).all(|row| self.value(row) >= 0.0)
    }

    /// Pivots until the objective cannot grow. If the corner is not feasible, every value counts as 0.
    /// `None` if rounding keeps it going.
    pub fn maximize(&mut self, is_feasible: bool) -> Option<Stop> {
        let (m, n) = (self.basic.len(), self.non_basic.len());
        let mut random = Random::new(RandomState::new().build_hasher().finish());
        let mut nudges: Vec<f64> = (0..m).map(|_| 1.0 + random.fraction()).collect();
        let mut lengths = vec![0.0; n];
        for _ in 0..100 * (m + n + 10) {
            let Some(column) = self.entering(&mut lengths) else { return Some(Stop::Optimal) };
            // The row that first stops the column, by its room and then by its nudge.
            let mut best = (f64::INFINITY, 0.0, m);
            for row in 0..m {
                let cell = self.cells[row][column].nearest();
                if cell > self.zeros.cell {
                    let has_room = is_feasible && self.value(row) > self.zeros.cell;
                    let room = if has_room { self.value(row) / cell } else { 0.0 };
                    if (room, nudges[row] / cell, row) < best {
                        best = (room, nudges[row] / cell, row);
                    }
                }
            }
            let (room, step, row) = best;
            if row == m {
                return Some(Stop::Ray(column));
            }
            for (nudge, cells) in nudges.iter_mut().zip(&self.cells) {
                *nudge -= step * cells[column].nearest();
                // A new corner has ties of its own, and starts afresh.
                if room > 0.0 || *nudge <= 0.0 {
                    *nudge = 1.0 + random.fraction();
                }
            }
            if room == 0.0 {
                nudges[row] = step;
            }
            self.pivot(row, column);
        }
        None
    }

    /// The column that gains most for the distance moved, which takes far fewer pivots than the greatest gain.
    fn entering(&self, lengths: &mut [f64]) -> Option<usize> {
        let (costs, constraints) = self.cells.split_last()?;
        lengths.fill(1.0);
        for row in constraints {
            for (length, cell) in lengths.iter_mut().zip(row) {
                *length += cell.nearest() * cell.nearest();
            }
        }
        let steepness = |column: usize| costs[column].nearest().powi(2) / lengths[column];
        let gaining =
            (0..lengths.len()).filter(|&column| costs[column].nearest() < -self.zeros.cell);
        gaining.max_by(|&a, &b| steepness(a).total_cmp(&steepness(b)))
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let (zero, trace) = (T::from(0.0), self.zeros.difference);
        let mut pivot_row = std::mem::take(&mut self.cells[row]);
        let pivot = std::mem::replace(&mut pivot_row[column], T::from(1.0));
        for cell in &mut pivot_row {
            *cell = *cell / pivot;
        }
        for other in &mut self.cells {
            if other.is_empty() || other[column].nearest() == 0.0 {
                continue;
            }
            let times = std::mem::replace(&mut other[column], zero);
            for (cell, &term) in other.iter_mut().zip(&pivot_row) {
                let rest = *cell - times * term;
                *cell =
                    if rest.nearest().abs() <= trace * cell.nearest().abs() { zero } else { rest };
            }
        }
        self.cells[row] = pivot_row;
        std::mem::swap(&mut self.basic[row], &mut self.non_basic[column]);
    }
}
