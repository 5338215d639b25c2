//! A rectangle of cells in one allocation.

use super::Pos;
use std::fmt::{self, Debug};
use std::ops::{Index, IndexMut};

/// A board, indexed by a [`Pos`] or by `(row, col)`. Methods are O(1) unless they visit every cell.
///
/// ```
/// use ricochet::grid::{Grid, Pos};
///
/// let mut board = Grid::from_rows(&["R.", ".#"]);
/// board.swap(board.find(b'R').unwrap(), (1, 0));
/// assert_eq!((board[(1, 0)], board.get(Pos::new(2, 0))), (b'R', None));
/// ```
///
/// # Panics
/// Indexing panics for a place off the board; [`get`](Self::get) does not.
#[doc(alias("board", "2D array", "격자", "격자 그래프"))]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A board with `value` in every cell.
    pub fn filled(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        Grid { rows, cols, cells: vec![value; rows * cols] }
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// Whether `pos` is on the board.
    pub fn contains(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The cell at `pos`, if that is on the board.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// A number for `pos` in reading order, below [`area`](Self::area).
    ///
    /// # Panics
    /// If `pos` is off the board.
    #[track_caller]
    pub fn offset(&self, pos: Pos) -> usize {
        assert!(self.contains(pos), "a position is off the board");
        pos.row * self.cols + pos.col
    }

    /// Exchanges two cells.
    ///
    /// # Panics
    /// If either is off the board.
    #[track_caller]
    pub fn swap(&mut self, a: impl Into<Pos>, b: impl Into<Pos>) {
        let (a, b) = (self.offset(a.into()), self.offset(b.into()));
        self.cells.swap(a, b);
    }

    /// The first place that holds `value`, in reading order. O(cells).
    pub fn find(&self, value: T) -> Option<Pos>
    where
        T: PartialEq,
    {
        // `contains` is much quicker than `position` on bytes.
        let mut rows = self.cells.chunks(self.cols.max(1)).enumerate();
        let (row, cells) = rows.find(|(_, cells)| cells.contains(&value))?;
        Some(Pos::new(row, cells.iter().position(|cell| *cell == value)?))
    }
}

impl Grid<u8> {
    /// A board of the bytes of `rows`.
    ///
    /// # Panics
    /// If the rows differ in length.
    #[track_caller]
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Self {
        let rows: Vec<&[u8]> = rows.iter().map(AsRef::as_ref).collect();
        let cols = rows.first().map_or(0, |row| row.len());
        assert!(rows.iter().all(|row| row.len() == cols), "the rows differ in length");
        Grid { rows: rows.len(), cols, cells: rows.concat() }
    }

    /// The rows as text.
    pub fn to_rows(&self) -> Vec<String> {
        let text = |row: &[u8]| String::from_utf8_lossy(row).into_owned();
        self.cells.chunks(self.cols.max(1)).map(text).collect()
    }
}

impl<T, P: Into<Pos>> Index<P> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: P) -> &T {
        &self.cells[self.offset(pos.into())]
    }
}

impl<T, P: Into<Pos>> IndexMut<P> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: P) -> &mut T {
        let offset = self.offset(pos.into());
        &mut self.cells[offset]
    }
}

/// A line for each row.
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.cells.chunks(self.cols.max(1)).try_for_each(|row| write!(formatter, "\n{row:?}"))
    }
}
