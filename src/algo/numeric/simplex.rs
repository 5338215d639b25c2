//! The simplex method. Each row says that its basic variable is its last cell, less the other cells times
//! the non-basic variables, which are 0. A pivot exchanges one of each kind, and so walks to a better corner.
//!
//! To find a first corner, one more variable loosens every constraint, and is then made least. When pivots
//! stop gaining, Bland's rule (always the variable of the lowest number) takes over, and it cannot cycle.

/// After scaling, a cell smaller than this is no pivot and no gain.
const TINY: f64 = 1e-9;
/// A difference that is this small a share of its terms is a trace of rounding.
const ROUNDING: f64 = 1e-11;
/// The number of the loosening variable. The user's come next, and then a slack for each constraint.
const LOOSENING: usize = 0;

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
/// give it both ways for =. A pivot takes O(nm); a few times n + m are usual, but the worst is exponential.
///
/// It works in `f64`, and meets a constraint to about 10⁻⁹ of its terms. Keep a row's non-zero coefficients within
/// 10³ times each other: from 10⁴ on, a program with equalities may get a wrong answer.
///
/// # Panics
/// Unless each row has a limit, and is as long as `objective`.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// // The most 3x + 2y with x + y ≤ 4 and x ≤ 3.
/// let best = simplex(&[[1.0, 1.0], [1.0, 0.0]], &[4.0, 3.0], &[3.0, 2.0]);
/// assert_eq!(best, LinearOptimum::Optimal { value: 11.0, point: vec![3.0, 1.0] });
/// assert_eq!(simplex(&[[1.0]], &[-1.0], &[1.0]), LinearOptimum::Infeasible);
/// ```
#[doc(alias("linear programming", "LP"))]
#[track_caller]
pub fn simplex(rows: &[impl AsRef<[f64]>], limits: &[f64], objective: &[f64]) -> LinearOptimum {
    let (m, n) = (rows.len(), objective.len());
    assert!(limits.len() == m, "there are {m} rows but {} limits", limits.len());
    let mut cells = Vec::new();
    for (row, &limit) in rows.iter().map(AsRef::as_ref).zip(limits) {
        assert!(row.len() == n, "a row has {} coefficients, not {n}", row.len());
        let scale = scale_of(row);
        cells.push(row.iter().map(|term| term / scale).chain([-1.0, limit / scale]).collect());
    }
    let scale = scale_of(objective);
    cells.push(objective.iter().map(|term| -term / scale).chain([0.0, 0.0]).collect());
    cells.push([vec![0.0; n], vec![1.0, 0.0]].concat());
    let non_basic = (1..=n).chain([LOOSENING]).collect();
    let mut tableau = Tableau { cells, basic: (n + 1..=n + m).collect(), non_basic };

    if !tableau.find_corner() {
        return LinearOptimum::Infeasible;
    }
    if !tableau.maximize(m) {
        return LinearOptimum::Unbounded;
    }
    let mut point = vec![0.0; n];
    for (row, &variable) in tableau.basic.iter().enumerate() {
        if (1..=n).contains(&variable) {
            point[variable - 1] = tableau.value(row).max(0.0);
        }
    }
    let value = point.iter().zip(objective).fold(0.0, |sum, (x, gain)| sum + x * gain);
    LinearOptimum::Optimal { value, point }
}

/// A power of two, so that dividing is exact, between the row's largest and smallest non-zero terms.
fn scale_of(row: &[f64]) -> f64 {
    let sizes = row.iter().map(|term| term.abs()).filter(|&size| size > 0.0);
    let Some(largest) = sizes.clone().reduce(f64::max) else { return 1.0 };
    let smallest = sizes.fold(largest, f64::min).max(largest * TINY);
    2f64.powi(((largest.log2() + smallest.log2()) / 2.0) as i32)
}

struct Tableau {
    /// The constraints, the objective, and then the objective of the search for a first corner.
    cells: Vec<Vec<f64>>,
    /// The variable of each constraint, and of each column but the last.
    basic: Vec<usize>,
    non_basic: Vec<usize>,
}

impl Tableau {
    fn value(&self, row: usize) -> f64 {
        self.cells[row][self.non_basic.len()]
    }

    /// False if there is none.
    fn find_corner(&mut self) -> bool {
        let (m, columns) = (self.basic.len(), self.non_basic.len());
        let worst = (0..m).min_by(|&a, &b| self.value(a).total_cmp(&self.value(b)));
        let Some(worst) = worst.filter(|&row| self.value(row) < 0.0) else { return true };
        let tolerance = TINY * self.value(worst).abs().min(1.0);
        self.pivot(worst, columns - 1);
        self.maximize(m + 1);
        if self.basic[worst] == LOOSENING {
            if self.value(worst) > tolerance {
                return false;
            }
            // It is 0 now, and must leave the basis to stay so.
            self.cells[worst][columns] = 0.0;
            let size = |column: usize| self.cells[worst][column].abs();
            let column = (0..columns).max_by(|&a, &b| size(a).total_cmp(&size(b))).unwrap();
            self.pivot(worst, column);
        }
        true
    }

    /// Pivots until the objective in row `goal` cannot grow. False if it grows without end.
    fn maximize(&mut self, goal: usize) -> bool {
        let mut stalls = 0;
        loop {
            let is_stuck = stalls > self.basic.len() + self.non_basic.len();
            let Some(column) = self.entering(goal, is_stuck) else { return true };
            let Some(row) = self.leaving(column, is_stuck) else { return false };
            let before = self.value(goal);
            self.pivot(row, column);
            stalls = if self.value(goal) > before { 0 } else { stalls + 1 };
        }
    }

    /// The column that gains fastest, or by Bland's rule.
    fn entering(&self, goal: usize, is_stuck: bool) -> Option<usize> {
        let costs = &self.cells[goal];
        let gaining = (0..self.non_basic.len())
            .filter(|&column| costs[column] < -TINY && self.non_basic[column] != LOOSENING);
        if is_stuck {
            return gaining.min_by_key(|&column| self.non_basic[column]);
        }
        gaining.min_by(|&a, &b| costs[a].total_cmp(&costs[b]))
    }

    /// The row that first stops the column. Of equals, the largest pivot rounds least.
    fn leaving(&self, column: usize, is_stuck: bool) -> Option<usize> {
        let cell = |row: usize| self.cells[row][column];
        let room =
            |row: usize| if self.value(row) > 0.0 { self.value(row) / cell(row) } else { 0.0 };
        (0..self.basic.len()).filter(|&row| cell(row) > TINY).min_by(|&a, &b| {
            let on_ties = if is_stuck {
                self.basic[a].cmp(&self.basic[b])
            } else {
                cell(b).total_cmp(&cell(a))
            };
            room(a).total_cmp(&room(b)).then(on_ties)
        })
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let mut pivot_row = std::mem::take(&mut self.cells[row]);
        let pivot = std::mem::replace(&mut pivot_row[column], 1.0);
        for cell in &mut pivot_row {
            *cell /= pivot;
        }
        for other in &mut self.cells {
            if other.is_empty() || other[column] == 0.0 {
                continue;
            }
            let times = std::mem::take(&mut other[column]);
            for (cell, &term) in other.iter_mut().zip(&pivot_row) {
                let rest = *cell - times * term;
                *cell = if rest.abs() <= ROUNDING * cell.abs() { 0.0 } else { rest };
            }
        }
        self.cells[row] = pivot_row;
        std::mem::swap(&mut self.basic[row], &mut self.non_basic[column]);
    }
}
