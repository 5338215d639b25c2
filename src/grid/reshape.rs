//! New boards from old ones, for problems that are simulated. Each takes O(cells).

use super::{Grid, Pos};
use std::ops::{Bound, Range, RangeBounds};

impl<T> Grid<T> {
    /// The board of what `change` makes of each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { rows: self.rows, cols: self.cols, cells: self.cells.iter().map(change).collect() }
    }
}

impl<T: Clone> Grid<T> {
    /// With its rows as columns.
    pub fn transposed(&self) -> Self {
        self.rearranged(self.cols, self.rows, |row, col| (col, row))
    }

    /// Turned a quarter clockwise.
    ///
    /// ```
    /// use ricochet::grid::Grid;
    ///
    /// let mut board = Grid::from_rows(&["abc", "def"]);
    /// assert_eq!(board.rotated_right().to_rows(), ["da", "eb", "fc"]);
    /// board.paste((0, 1), &board.sub_grid(.., 1..).flipped_left_right());
    /// assert_eq!(board.to_rows(), ["acb", "dfe"]);
    /// ```
    #[doc(alias("rotate", "회전"))]
    pub fn rotated_right(&self) -> Self {
        self.rearranged(self.cols, self.rows, |row, col| (self.rows - 1 - col, row))
    }

    /// Turned a quarter counterclockwise.
    pub fn rotated_left(&self) -> Self {
        self.rearranged(self.cols, self.rows, |row, col| (col, self.cols - 1 - row))
    }

    /// With each row reversed.
    pub fn flipped_left_right(&self) -> Self {
        self.rearranged(self.rows, self.cols, |row, col| (row, self.cols - 1 - col))
    }

    /// With the rows in reverse.
    pub fn flipped_upside_down(&self) -> Self {
        self.rearranged(self.rows, self.cols, |row, col| (self.rows - 1 - row, col))
    }

    /// A copy of a rectangle.
    ///
    /// # Panics
    /// If that is not within the board.
    #[track_caller]
    pub fn sub_grid(&self, rows: impl RangeBounds<usize>, cols: impl RangeBounds<usize>) -> Self {
        let (rows, cols) = (within(rows, self.rows), within(cols, self.cols));
        self.rearranged(rows.len(), cols.len(), |row, col| (rows.start + row, cols.start + col))
    }

    /// Writes `part` over the board, with its top left cell at `corner`.
    ///
    /// # Panics
    /// If it does not fit there.
    #[track_caller]
    pub fn paste(&mut self, corner: impl Into<Pos>, part: &Self) {
        let corner = corner.into();
        let rows = within(corner.row..corner.row + part.rows, self.rows);
        let cols = within(corner.col..corner.col + part.cols, self.cols);
        for (row, cells) in rows.zip(part.each_row()) {
            self.cells[row * self.cols..][cols.clone()].clone_from_slice(cells);
        }
    }

    /// `origin` tells where each new cell was.
    fn rearranged(
        &self,
        rows: usize,
        cols: usize,
        origin: impl Fn(usize, usize) -> (usize, usize),
    ) -> Self {
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            let old = (0..cols).map(|col| origin(row, col));
            cells.extend(old.map(|(row, col)| self.cells[row * self.cols + col].clone()));
        }
        Grid { rows, cols, cells }
    }
}

#[track_caller]
fn within(range: impl RangeBounds<usize>, side: usize) -> Range<usize> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(start) => start.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => side,
    };
    assert!(start <= end && end <= side, "a rectangle is not within the board");
    start..end
}
