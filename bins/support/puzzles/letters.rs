//! Boards of letters, with nothing from the library, for references and known-wrong solutions.

// Each program uses only a part.
#![allow(dead_code)]

/// A row and a column.
pub type Cell = (i32, i32);
/// Left, right, up, down.
pub const STEPS: [Cell; 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

#[derive(Clone)]
pub struct Letters(pub Vec<Vec<u8>>);

pub fn add(cell: Cell, step: Cell) -> Cell {
    (cell.0 + step.0, cell.1 + step.1)
}

pub fn read_stdin() -> String {
    std::io::read_to_string(std::io::stdin()).expect("the input is UTF-8")
}

/// The first `count` tokens as numbers, and all the letters after them.
pub fn split(text: &str, count: usize) -> (Vec<usize>, Vec<u8>) {
    let mut tokens = text.trim_start_matches('\u{feff}').split_whitespace();
    let numbers =
        tokens.by_ref().take(count).map(|token| token.parse().expect("a number")).collect();
    (numbers, tokens.collect::<String>().to_uppercase().into())
}

impl Letters {
    pub fn new(letters: &[u8], rows: usize, cols: usize) -> Self {
        Letters(letters[..rows * cols].chunks(cols).map(Vec::from).collect())
    }

    /// From `N M` and the rows, or from an array of quoted rows.
    pub fn parse(text: &str) -> Self {
        if text.contains('[') {
            return Letters(
                text.split('"').skip(1).step_by(2).map(|row| split(row, 0).1).collect(),
            );
        }
        let (size, letters) = split(text, 2);
        Letters::new(&letters, size[0], size[1])
    }

    pub fn size(&self) -> Cell {
        (self.0.len() as i32, self.0[0].len() as i32)
    }

    /// `None` off the board.
    pub fn at(&self, (row, col): Cell) -> Option<u8> {
        self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    pub fn set(&mut self, (row, col): Cell, letter: u8) {
        self.0[row as usize][col as usize] = letter;
    }

    pub fn find(&self, letter: u8) -> Cell {
        let (rows, cols) = self.size();
        let mut cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        cells.find(|&cell| self.at(cell) == Some(letter)).expect("the piece is on the board")
    }

    /// The rows, each with its line ending.
    pub fn text(&self) -> String {
        self.0.iter().map(|row| String::from_utf8_lossy(row).into_owned() + "\n").collect()
    }
}
