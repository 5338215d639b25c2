//! 2-SAT. A clause is two implications. The clauses conflict if a literal and its negation imply each
//! other; else taking the later of each pair, in topological order, satisfies them.

use super::{strong_components, Graph};
use crate::algo::bounds::checked;

/// Finds values that satisfy clauses of two literals, each `(variable, value)`. Adding a clause takes O(1).
///
/// # Panics
/// Each method, for a variable out of range.
///
/// ```
/// let mut rules = ricochet::algo::TwoSat::new(2);
/// rules.either((0, true), (0, true));
/// rules.implies((0, true), (1, false));
/// assert_eq!(rules.solve(), Some(vec![true, false]));
/// ```
#[doc(alias("2-SAT", "2-satisfiability"))]
#[derive(Clone, Debug)]
pub struct TwoSat {
    variables: usize,
    implications: Vec<(u32, u32)>,
}

impl TwoSat {
    /// Makes a formula with no clauses, over `0..variables`. O(1).
    pub fn new(variables: usize) -> Self {
        TwoSat { variables, implications: Vec::new() }
    }

    /// Demands that at least one of the two holds.
    #[track_caller]
    pub fn either(&mut self, a: (usize, bool), b: (usize, bool)) {
        let a = 2 * checked(a.0, self.variables) as u32 + a.1 as u32;
        let b = 2 * checked(b.0, self.variables) as u32 + b.1 as u32;
        self.implications.extend([(a ^ 1, b), (b ^ 1, a)]);
    }

    /// Demands that if the first holds, so does the second.
    #[track_caller]
    pub fn implies(&mut self, a: (usize, bool), b: (usize, bool)) {
        self.either((a.0, !a.1), b);
    }

    /// Values that satisfy every clause, if there are any. O(variables + clauses).
    pub fn solve(&self) -> Option<Vec<bool>> {
        let parts = strong_components(&Graph::directed(2 * self.variables, &self.implications));
        parts
            .labels
            .chunks(2)
            .map(|pair| (pair[0] != pair[1]).then_some(pair[1] > pair[0]))
            .collect()
    }
}
