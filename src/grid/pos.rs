//! Places on a board, and the four ways between them.

/// A way to move. Rows grow downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    /// To a smaller column.
    Left,
    /// To a larger column.
    Right,
    /// To a smaller row.
    Up,
    /// To a larger row.
    Down,
}

impl Dir {
    /// All four, in the order of `dir as usize`.
    pub const ALL: [Dir; 4] = [Dir::Left, Dir::Right, Dir::Up, Dir::Down];

    /// The way back.
    pub fn opposite(self) -> Dir {
        Dir::ALL[self as usize ^ 1]
    }

    /// `L`, `R`, `U` or `D`.
    pub fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }

    /// `left`, `right`, `up` or `down`.
    pub fn name(self) -> &'static str {
        ["left", "right", "up", "down"][self as usize]
    }
}

/// A cell's place, counted from 0 at the top left.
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
    pub fn step(self, dir: Dir) -> Pos {
        let (down, right) = [(0, -1), (0, 1), (-1, 0), (1, 0)][dir as usize];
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
