//! Where a slide stops.
//!
//! A slide from a cell stops where one from its neighbour does, unless that neighbour is blocked.
//! So one sweep each way fills the table, and both run along the rows, as the cache likes.

use super::{Dir, Grid, Pos};

/// For each cell and direction, the last cell before an obstacle or the edge.
///
/// ```
/// use ricochet::grid::{Dir, Grid, Pos, Slides};
///
/// let slides = Slides::new(&Grid::from_rows(&["...#."]), |&cell| cell == b'#');
/// assert_eq!(slides.stop(Pos::new(0, 0), Dir::Right), Pos::new(0, 2));
/// ```
#[doc(alias("ice", "sliding", "미끄러지기"))]
#[derive(Clone, Debug)]
pub struct Slides {
    // By `dir as usize`: the column for a slide along the row, else the row.
    stops: Grid<[u16; 4]>,
}

impl Slides {
    /// Builds the table in O(NM) time, at 8 bytes a cell.
    ///
    /// # Panics
    /// If a side is over 65,535.
    #[track_caller]
    pub fn new<T>(board: &Grid<T>, is_blocked: impl Fn(&T) -> bool) -> Self {
        let (rows, cols) = (board.rows, board.cols);
        assert!(rows.max(cols) < 1 << 16, "the board is too large for a slide table");
        let mut stops = Grid::filled(rows, cols, [0; 4]);
        // Masks in place of branches, which a random board would defeat.
        let pick = |blocked: bool, new: usize, old: u16| {
            old ^ ((old ^ new as u16) & (blocked as u16).wrapping_neg())
        };
        let mut ups = vec![0; cols];
        for row in 0..rows {
            let (cells, stops) =
                (&board.cells[row * cols..][..cols], &mut stops.cells[row * cols..][..cols]);
            let mut left = 0;
            for col in 0..cols {
                stops[col] = [left, 0, ups[col], 0];
                let blocked = is_blocked(&cells[col]);
                (left, ups[col]) = (pick(blocked, col + 1, left), pick(blocked, row + 1, ups[col]));
            }
        }
        let mut downs = vec![rows as u16; cols];
        for row in (0..rows).rev() {
            let (cells, stops) =
                (&board.cells[row * cols..][..cols], &mut stops.cells[row * cols..][..cols]);
            let mut right = cols as u16;
            for col in (0..cols).rev() {
                (stops[col][1], stops[col][3]) = (right - 1, downs[col] - 1);
                let blocked = is_blocked(&cells[col]);
                (right, downs[col]) = (pick(blocked, col, right), pick(blocked, row, downs[col]));
            }
        }
        Slides { stops }
    }

    /// Where a slide from `from` comes to rest, in O(1).
    ///
    /// # Panics
    /// If `from` is off the board.
    #[inline]
    #[track_caller]
    pub fn stop(&self, from: Pos, dir: Dir) -> Pos {
        let stop = self.stops[from][dir as usize] as usize;
        match dir {
            Dir::Left | Dir::Right => Pos::new(from.row, stop),
            Dir::Up | Dir::Down => Pos::new(stop, from.col),
        }
    }
}
