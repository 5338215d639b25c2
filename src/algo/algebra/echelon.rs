//! What a row reduction is asked for, and what it gives.

/// What a reduction is for, which decides how far it goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Rank,
    Determinant,
    Solutions,
}

/// Reduced rows: a matrix, and perhaps some right sides after it.
pub struct Echelon<T> {
    /// Each pivot is 1, with zeros below it. For solutions, there are zeros above it too.
    pub rows: Vec<Vec<T>>,
    /// The column of each pivot.
    pub pivots: Vec<usize>,
    /// The factors of the determinant, if each column has a pivot.
    pub factors: Vec<T>,
    /// Whether every right side has a solution.
    pub is_solvable: bool,
}
