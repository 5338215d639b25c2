//! Row reduction. Subtracting a multiple of one row from another changes neither the solutions nor the
//! determinant, and clears a column below its pivot.

use super::{Echelon, Field, Goal};

impl<T: Field> Echelon<T> {
    /// Reduces rows whose first `cols` columns are the matrix.
    #[track_caller]
    pub fn new(mut rows: Vec<Vec<T>>, cols: usize, goal: Goal) -> Self {
        let (mut pivots, mut factors) = (Vec::new(), Vec::new());
        for col in 0..cols {
            let rest = &mut rows[pivots.len()..];
            let Some(best) = best_pivot(rest, col) else {
                for row in rest {
                    row[col] = T::zero();
                }
                continue;
            };
            rest.swap(0, best);
            let (pivot, below) = rest.split_first_mut().unwrap();
            factors.push(if best == 0 { pivot[col] } else { T::zero() - pivot[col] });
            let scale = T::one() / std::mem::replace(&mut pivot[col], T::one());
            for value in &mut pivot[col + 1..] {
                *value = *value * scale;
            }
            clear(below, pivot, col, col + 1);
            pivots.push(col);
        }
        let is_met = |row: &Vec<T>| row[cols..].iter().all(|value| value.pivot_size() == 0.0);
        let is_solvable = rows[pivots.len()..].iter().all(is_met);
        if goal == Goal::Solutions && is_solvable {
            // A pivot's row has zeros up to the next column with no pivot.
            let mut start = cols;
            for (at, &col) in pivots.iter().enumerate().rev() {
                if col + 1 < *pivots.get(at + 1).unwrap_or(&cols) {
                    start = col + 1;
                }
                let (above, rest) = rows.split_at_mut(at);
                clear(above, &rest[0], col, start);
            }
        }
        Echelon { rows, pivots, factors, is_solvable }
    }
}

fn best_pivot<T: Field>(rows: &[Vec<T>], col: usize) -> Option<usize> {
    let (mut best, mut size) = (None, 0.0);
    for (at, row) in rows.iter().enumerate() {
        if row[col].pivot_size() > size {
            (best, size) = (Some(at), row[col].pivot_size());
        }
    }
    best
}

/// Makes column `col` zero, by a row that has a 1 there and nothing else before `start`.
fn clear<T: Field>(rows: &mut [Vec<T>], pivot: &[T], col: usize, start: usize) {
    for row in rows {
        let times = std::mem::replace(&mut row[col], T::zero());
        if times != T::zero() {
            T::subtract_multiple(&mut row[start..], &pivot[start..], times);
        }
    }
}
