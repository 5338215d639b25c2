//! Boards of letters as people type them: any case, spaced or not. Only what has no answer is
//! refused.

use super::{Dir, Grid};
use crate::io::{Readable, Reader};

/// What the letters of a board mean. Write them in upper case.
#[derive(Clone, Copy, Debug)]
pub struct Legend<'a> {
    /// Letters that may stand in any number of cells.
    pub terrain: &'a str,
    /// Letters that must each stand in exactly one.
    pub pieces: &'a str,
}

impl Grid<u8> {
    /// Reads `rows` rows of `cols` letters, made upper case. A row takes tokens from one line until
    /// it is full. A ragged row, or a board that does not fit `legend`, is an input error.
    ///
    /// ```
    /// use ricochet::{grid::{Grid, Legend}, io::Reader};
    ///
    /// let legend = Legend { terrain: ".#", pieces: "R" };
    /// let board = Grid::read(&mut Reader::from_bytes("# r .\n..#"), 2, 3, legend);
    /// assert_eq!(board.to_rows(), ["#R.", "..#"]);
    /// ```
    pub fn read(input: &mut Reader, rows: usize, cols: usize, legend: Legend) -> Self {
        let mut draft = Draft::new(legend, cols);
        for row in 1..=rows {
            while draft.row_length() < cols && (draft.row_length() == 0 || !input.at_line_end()) {
                match input.token() {
                    [] => input.reject(&format!("row {row} of {rows}")),
                    token => draft.add(token).unwrap_or_else(|cause| input.fail(&cause)),
                }
            }
            draft.end_row(input);
        }
        draft.finish(input)
    }

    /// As [`read`](Self::read), from an array such as `["..R", "D.."]` of up to `max` by `max`.
    pub fn read_array(input: &mut Reader, max: usize, legend: Legend) -> Self {
        let mut draft = Draft::new(legend, 0);
        let mut in_row = false;
        loop {
            if input.at_end() {
                input.fail("the array has no closing ]");
            }
            let letter = input.character();
            match letter {
                '"' | '\'' | '“' | '”' => {
                    if in_row {
                        draft.end_row(input);
                    }
                    in_row = !in_row;
                }
                _ if in_row && draft.row_length().max(draft.board.rows) >= max => {
                    input.fail(&format!("the board is larger than {max} by {max}"))
                }
                _ if in_row => {
                    let added = draft.add(letter.encode_utf8(&mut [0; 4]).as_bytes());
                    added.unwrap_or_else(|cause| input.fail(&cause));
                }
                '[' | ',' => {}
                ']' => return draft.finish(input),
                _ => input.reject("a row in quotes"),
            }
        }
    }
}

/// `left`, `right`, `up` or `down`, or the first letter of one, in any case.
impl Readable for Dir {
    fn read_from(input: &mut Reader) -> Self {
        let word = input.token().to_ascii_lowercase();
        let fits =
            |dir: &Dir| [dir.name(), &dir.name()[..1]].map(str::as_bytes).contains(&&word[..]);
        Dir::ALL.into_iter().find(fits).unwrap_or_else(|| input.reject("left, right, up or down"))
    }
}

/// A board being read. With no width given, the first row sets it.
struct Draft<'a> {
    board: Grid<u8>,
    legend: Legend<'a>,
    is_terrain: [bool; 256],
    missing: Vec<u8>,
}

impl<'a> Draft<'a> {
    fn new(legend: Legend<'a>, cols: usize) -> Self {
        let mut is_terrain = [false; 256];
        legend.terrain.chars().for_each(|letter| is_terrain[letter as usize] = true);
        let board = Grid { rows: 0, cols, cells: Vec::new() };
        Draft { board, legend, is_terrain, missing: legend.pieces.into() }
    }

    fn row_length(&self) -> usize {
        self.board.cells.len() - self.board.rows * self.board.cols
    }

    fn add(&mut self, letters: &[u8]) -> Result<(), String> {
        let (before, start) = (self.row_length(), self.board.cells.len());
        self.board.cells.extend(letters.iter().map(u8::to_ascii_uppercase));
        let added = self.board.cells[start..].iter().enumerate();
        for (index, letter) in added.filter(|&(_, &letter)| !self.is_terrain[letter as usize]) {
            let Some(piece) = self.missing.iter().position(|piece| piece == letter) else {
                let Legend { terrain, pieces } = self.legend;
                let found = String::from_utf8_lossy(&letters[index..]).chars().next().unwrap();
                let place = format!("row {}, column {}", self.board.rows + 1, before + index + 1);
                return Err(match pieces.as_bytes().contains(letter) {
                    true => format!("a second {found:?} at {place}"),
                    false => format!("unknown letter {found:?} at {place}; use {terrain}{pieces}"),
                });
            };
            self.missing.remove(piece);
        }
        Ok(())
    }

    fn end_row(&mut self, input: &Reader) {
        let (found, board) = (self.row_length(), &mut self.board);
        if (board.rows, board.cols) == (0, 0) {
            board.cols = found;
        }
        board.rows += 1;
        if found != board.cols {
            input.fail(&format!("row {} has {found} cells, not {}", board.rows, board.cols));
        }
    }

    fn finish(self, input: &Reader) -> Grid<u8> {
        if let Some(&piece) = self.missing.first() {
            input.fail(&format!("the board has no {:?}", piece as char));
        }
        self.board
    }
}
