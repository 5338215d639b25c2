//! Boards of letters as people type them, spaced or not. Only what has no answer is refused.

use super::{Dir, Grid, SIDES};
use crate::io::{Readable, Reader};

/// What the letters of a board mean. If they are all in one case, a board may be typed in either.
#[derive(Clone, Copy, Debug)]
pub struct Legend<'a> {
    /// Letters that may stand in any number of cells.
    pub terrain: &'a str,
    /// Letters that must each stand in exactly one.
    pub pieces: &'a str,
}

impl Grid<u8> {
    /// Reads `rows` rows of `cols` letters, in the legend's case. A row takes tokens from one line
    /// until it is full. A ragged row, or a board that does not fit `legend`, is an input error.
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
                let token = input.token();
                if token.is_empty() {
                    input.reject(&format!("row {row} of {rows}"));
                }
                draft.add(token).unwrap_or_else(|cause| input.fail(&cause));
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
            let letter: char = input.read();
            if matches!(letter, '"' | '\'' | '“' | '”') {
                if in_row {
                    draft.end_row(input);
                }
                in_row = !in_row;
            } else if in_row {
                if draft.row_length().max(draft.board.rows) >= max {
                    input.fail(&format!("the board is larger than {max} by {max}"));
                }
                if let Err(cause) = draft.add(letter.encode_utf8(&mut [0; 4]).as_bytes()) {
                    input.fail(&cause);
                }
            } else if letter == ']' {
                return draft.finish(input);
            } else if !matches!(letter, '[' | ',') {
                input.reject("a row in quotes");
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
        SIDES.into_iter().find(fits).unwrap_or_else(|| input.reject("left, right, up or down"))
    }
}

/// A board being read. With no width given, the first row sets it.
struct Draft {
    board: Grid<u8>,
    letters: String,
    /// The letter that each byte stands for, or 0.
    meanings: [u8; 256],
    is_terrain: [bool; 256],
    missing: Vec<u8>,
}

impl Draft {
    fn new(Legend { terrain, pieces }: Legend, cols: usize) -> Self {
        let letters = [terrain, pieces].concat();
        let is_mixed = letters.contains(char::is_lowercase) && letters.contains(char::is_uppercase);
        let mut meanings = [0; 256];
        let mut is_terrain = [false; 256];
        for (at, &letter) in letters.as_bytes().iter().enumerate() {
            meanings[letter as usize] = letter;
            is_terrain[letter as usize] |= at < terrain.len();
            if !is_mixed && letter.is_ascii_alphabetic() {
                meanings[letter as usize ^ 32] = letter;
            }
        }
        let board = Grid { rows: 0, cols, cells: Vec::new() };
        Draft { board, letters, meanings, is_terrain, missing: pieces.into() }
    }

    fn row_length(&self) -> usize {
        self.board.cells.len() - self.board.rows * self.board.cols
    }

    fn add(&mut self, typed: &[u8]) -> Result<(), String> {
        for (at, &byte) in typed.iter().enumerate() {
            let cell = self.meanings[byte as usize];
            if !self.is_terrain[cell as usize] {
                let Some(piece) = self.missing.iter().position(|&piece| piece == cell) else {
                    let found = String::from_utf8_lossy(&typed[at..]).chars().next().unwrap();
                    let (row, col) = (self.board.rows + 1, self.row_length() + 1);
                    let place = format!("{found:?} at row {row}, column {col}");
                    return Err(match cell {
                        0 => format!("unknown letter {place}; use {}", self.letters),
                        _ => format!("a second {place}"),
                    });
                };
                self.missing.remove(piece);
            }
            self.board.cells.push(cell);
        }
        Ok(())
    }

    fn end_row(&mut self, input: &Reader) {
        let found = self.row_length();
        let board = &mut self.board;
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
