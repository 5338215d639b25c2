//! The ways to move on a board.

/// A move, as rows down and columns right. Whatever takes one takes a [`Dir`] too.
pub type Step = (isize, isize);

/// The four cells that share a side, in the order of `dir as usize`.
#[doc(alias("four directions", "상하좌우"))]
pub const SIDES: [Dir; 4] = [Dir::Left, Dir::Right, Dir::Up, Dir::Down];
/// The eight cells that share a side or a corner.
#[doc(alias("eight directions", "8방향"))]
pub const KING: [Step; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
/// A knight's eight moves.
#[doc(alias("나이트"))]
pub const KNIGHT: [Step; 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// One of the four [`SIDES`]. Rows grow downward.
///
/// ```
/// use ricochet::grid::{Dir, Pos};
///
/// let facing = Dir::Up.turned_left();
/// assert_eq!(Pos::new(3, 3).step(facing), Pos::new(3, 2));
/// assert_eq!(<(isize, isize)>::from(facing), (0, -1));
/// ```
#[doc(alias("direction", "방향", "시뮬레이션"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// The way back.
    pub fn opposite(self) -> Dir {
        SIDES[self as usize ^ 1]
    }

    /// The way after a quarter turn counterclockwise.
    pub fn turned_left(self) -> Dir {
        match self {
            Dir::Left => Dir::Down,
            Dir::Down => Dir::Right,
            Dir::Right => Dir::Up,
            Dir::Up => Dir::Left,
        }
    }

    /// The way after a quarter turn clockwise.
    pub fn turned_right(self) -> Dir {
        self.turned_left().opposite()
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

impl From<Dir> for Step {
    #[inline]
    fn from(dir: Dir) -> Step {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][dir as usize]
    }
}
