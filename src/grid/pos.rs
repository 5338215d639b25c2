//! Places on a board.

use super::Step;

/// A cell's place, counted from 0 at the top left.
#[doc(alias("position", "cell", "좌표"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

impl Pos {
    /// The place at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Pos {
        Pos { row, col }
    }

    /// The next place that way. Past the top or left edge it wraps, to a place on no board.
    pub fn step(self, way: impl Into<Step>) -> Pos {
        let (down, right) = way.into();
        Pos::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// The Manhattan distance.
    pub fn distance(self, other: Pos) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl From<(usize, usize)> for Pos {
    fn from((row, col): (usize, usize)) -> Pos {
        Pos { row, col }
    }
}

impl From<[usize; 2]> for Pos {
    fn from([row, col]: [usize; 2]) -> Pos {
        Pos { row, col }
    }
}
