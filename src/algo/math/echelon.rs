//! Row reduction. Subtracting a multiple of one row from another changes neither the solutions nor the
//! determinant, and clears a column below its pivot.
//!
//! With floats, what should cancel leaves a trace in proportion to the terms that cancelled. So each
//! cell remembers its largest term, and is made zero when it falls far enough below that.

use crate::algo::algebra::Field;

pub struct Row<T> {
    pub values: Vec<T>,
    /// The size of each cell's largest term; empty in an exact field.
    terms: Vec<f64>,
}

impl<T: Field> Row<T> {
    pub fn new(values: Vec<T>) -> Self {
        let inexact = values.iter().filter(|_| T::ROUNDING > 0.0);
        Row { terms: inexact.map(|value| value.pivot_size()).collect(), values }
    }

    /// Makes its cell in `col` 0, by a row that has a 1 there and zeros before.
    pub fn clear(&mut self, pivot: &Self, col: usize) {
        let times = self.values[col];
        T::subtract_multiple(&mut self.values[col..], &pivot.values[col..], times);
        for at in col..self.terms.len() {
            self.terms[at] = self.terms[at].max((times * pivot.values[at]).pivot_size());
            if self.values[at].pivot_size() <= T::ROUNDING * self.terms[at] {
                self.values[at] = T::default();
            }
        }
    }

    /// Makes its cell in `col` 1.
    #[track_caller]
    fn normalise(&mut self, col: usize) {
        let scale = T::one() / self.values[col];
        for value in &mut self.values[col..] {
            *value = *value * scale;
        }
        for term in &mut self.terms {
            *term *= scale.pivot_size();
        }
    }
}

/// Makes each pivot 1, with zeros below. Gives their columns, and their signed product from before.
#[track_caller]
pub fn echelon<T: Field>(rows: &mut [Row<T>], cols: usize) -> (Vec<usize>, T) {
    let (mut pivots, mut product) = (Vec::new(), T::one());
    for col in 0..cols {
        let rest = &mut rows[pivots.len()..];
        let (mut best, mut size) = (0, 0.0);
        for (at, row) in rest.iter().enumerate() {
            if row.values[col].pivot_size() > size {
                (best, size) = (at, row.values[col].pivot_size());
            }
        }
        if size == 0.0 {
            continue;
        }
        if best > 0 {
            rest.swap(0, best);
            product = T::default() - product;
        }
        let (pivot, below) = rest.split_first_mut().unwrap();
        product = product * pivot.values[col];
        pivot.normalise(col);
        for row in below {
            row.clear(pivot, col);
        }
        pivots.push(col);
    }
    (pivots, product)
}
