//! Ways to make a board and to go over it. None of the walks allocates.

use super::{Grid, Pos, Step};
use crate::io::{Readable, Reader};

/// Every place of a board, in reading order. It does not borrow the board.
#[derive(Clone, Debug)]
pub struct Places {
    next: Pos,
    end: Pos,
}

impl Iterator for Places {
    type Item = Pos;

    fn next(&mut self) -> Option<Pos> {
        let pos = self.next;
        if pos.row == self.end.row || self.end.col == 0 {
            return None;
        }
        self.next.col += 1;
        if self.next.col == self.end.col {
            self.next = Pos::new(pos.row + 1, 0);
        }
        Some(pos)
    }
}

impl<T> Grid<T> {
    /// A board with what `cell` gives for each place, asked in reading order.
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Pos) -> T) -> Self {
        let places = Places { next: Pos::new(0, 0), end: Pos::new(rows, cols) };
        Grid { rows, cols, cells: places.map(cell).collect() }
    }

    /// Reads `rows` times `cols` values of any type. With `char`, the rows may be spaced or not.
    ///
    /// ```
    /// use ricochet::{grid::{Grid, Pos, KING}, io::Reader};
    ///
    /// let heights: Grid<i32> = Grid::read_cells(&mut Reader::from_bytes("1 -2\n30 1"), 2, 2);
    /// assert_eq!(heights.find_all(1).count(), 2);
    /// assert_eq!(heights.around(Pos::new(0, 0), KING).map(|pos| heights[pos]).sum::<i32>(), 29);
    /// ```
    pub fn read_cells(input: &mut Reader, rows: usize, cols: usize) -> Self
    where
        T: Readable,
    {
        Self::from_fn(rows, cols, |_| T::read_from(input))
    }

    /// Every place, in reading order. The board may change meanwhile.
    #[doc(alias("positions"))]
    pub fn places(&self) -> Places {
        Places { next: Pos::new(0, 0), end: Pos::new(self.rows, self.cols) }
    }

    /// Every place that holds `value`, in reading order.
    pub fn find_all(&self, value: T) -> impl Iterator<Item = Pos> + '_
    where
        T: PartialEq,
    {
        self.places().filter(move |&pos| self[pos] == value)
    }

    /// The rows, as `Writer::grid` takes them.
    pub fn each_row(&self) -> std::slice::Chunks<'_, T> {
        self.cells.chunks(self.cols.max(1))
    }

    /// The places one of `steps` from `pos` that are on the board. The board may change meanwhile.
    ///
    /// ```
    /// use ricochet::grid::{Grid, Pos, SIDES};
    ///
    /// let (board, corner) = (Grid::filled(2, 3, 0), Pos::new(0, 2));
    /// assert!(board.around(corner, SIDES).eq([Pos::new(0, 1), Pos::new(1, 2)]));
    /// assert!(board.around(corner, [(1, -2), (1, 2)]).eq([Pos::new(1, 0)]));
    /// ```
    #[doc(alias("neighbours", "neighbors", "adjacent", "인접"))]
    pub fn around<const N: usize>(&self, pos: Pos, steps: [impl Into<Step>; N]) -> Around<N> {
        let steps = steps.map(Into::into).into_iter();
        Around { from: pos, end: Pos::new(self.rows, self.cols), steps }
    }
}

impl Grid<u8> {
    /// Reads a board of letters as bytes; the rows may be spaced or not. `read_cells` would read numbers.
    ///
    /// ```
    /// let board = ricochet::grid::Grid::read_bytes(&mut ricochet::io::Reader::from_bytes("#.\n1 S"), 2, 2);
    /// assert_eq!(board[(1, 0)], b'1');
    /// ```
    pub fn read_bytes(input: &mut Reader, rows: usize, cols: usize) -> Self {
        let mut cells = Vec::new();
        while cells.len() < rows * cols {
            let room = cols - cells.len() % cols;
            let letters = input.token();
            if letters.is_empty() || letters.len() > room {
                input.reject(&format!("a row of {cols} letters"));
            }
            cells.extend(letters);
        }
        Grid { rows, cols, cells }
    }
}

/// A row and a column that count from 0. For those from 1, there is `Pos::from(input.indices())`.
impl Readable for Pos {
    fn read_from(input: &mut Reader) -> Self {
        Pos::new(input.read(), input.read())
    }
}

/// What [`Grid::around`] gives.
#[derive(Clone, Debug)]
pub struct Around<const N: usize> {
    from: Pos,
    end: Pos,
    steps: std::array::IntoIter<Step, N>,
}

impl<const N: usize> Iterator for Around<N> {
    type Item = Pos;

    fn next(&mut self) -> Option<Pos> {
        self.steps.find_map(|step| {
            let to = self.from.step(step);
            (to.row < self.end.row && to.col < self.end.col).then_some(to)
        })
    }
}
