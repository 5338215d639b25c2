//! The walls, with a cell in one byte: sixteen times its row, plus its column.

use crate::grid::{Dir, Grid, Pos, SIDES};

pub const MAX_SIDE: usize = 15;
/// The cell of a robot that the board does not have. It shares no row or column with the board.
pub const ABSENT: u8 = 255;
/// The distance to a cell that cannot be reached.
pub const FAR: u8 = 255;

pub fn cell_at(pos: Pos) -> u8 {
    (pos.row * 16 + pos.col) as u8
}

pub fn pos_of(cell: u8) -> Pos {
    Pos::new(cell as usize / 16, cell as usize % 16)
}

/// For each row and column, a bit for each blocked cell. Bit 0 is the edge before the first cell.
#[derive(Clone)]
pub struct Maze {
    rows: [u32; 16],
    cols: [u32; 16],
}

impl Maze {
    pub fn new(cells: &Grid<u8>) -> Self {
        let mut maze = Maze { rows: [!0; 16], cols: [!0; 16] };
        for cell in 0..ABSENT {
            if cells.get(pos_of(cell)).is_some_and(|&letter| letter != b'W') {
                maze.toggle(cell);
            }
        }
        maze
    }

    /// Blocks an open cell, or opens a blocked one.
    #[inline(always)]
    pub fn toggle(&mut self, cell: u8) {
        let Pos { row, col } = pos_of(cell);
        self.rows[row] ^= 2 << col;
        self.cols[col] ^= 2 << row;
    }

    pub fn open_cells(&self) -> Vec<u8> {
        (0..ABSENT).filter(|&cell| self.rows[cell as usize / 16] & 2 << (cell % 16) == 0).collect()
    }

    /// Where a slide ends, in the order of `SIDES`.
    #[inline(always)]
    pub fn slides(&self, from: u8) -> [u8; 4] {
        let Pos { row, col } = pos_of(from);
        let back = |line: u32, at: usize| (line << (31 - at)).leading_zeros() as u8;
        let ahead = |line: u32, at: usize| (line >> (at + 2)).trailing_zeros() as u8;
        let (across, down) = (self.rows[row], self.cols[col]);
        [
            from - back(across, col),
            from + ahead(across, col),
            from - 16 * back(down, row),
            from + 16 * ahead(down, row),
        ]
    }

    /// The next cell, unless a wall or the edge is there.
    pub fn step(&self, from: u8, dir: Dir) -> Option<u8> {
        (self.slides(from)[dir as usize] != from).then(|| cell_at(pos_of(from).step(dir)))
    }

    /// Visits the cells after `from`, up to a wall or the edge.
    pub fn ray(&self, from: u8, dir: Dir, mut visit: impl FnMut(u8)) {
        let mut cell = from;
        let stop = self.slides(from)[dir as usize];
        while cell != stop {
            cell = cell.wrapping_add_signed([-1, 1, -16, 16][dir as usize]);
            visit(cell);
        }
    }

    /// The fewest moves to `goal` from each cell. A rook stops where it likes; a robot that is alone
    /// stops only at walls.
    pub fn distances(&self, goal: u8, is_rook: bool) -> [u8; 256] {
        let mut distances = [FAR; 256];
        let mut queue = vec![goal];
        let mut done = 0;
        distances[goal as usize] = 0;
        while let Some(&cell) = queue.get(done) {
            let can_stop = |&dir: &Dir| is_rook || self.step(cell, dir).is_none();
            for dir in SIDES.into_iter().filter(can_stop) {
                self.ray(cell, dir.opposite(), |from| {
                    if distances[from as usize] == FAR {
                        distances[from as usize] = distances[cell as usize] + 1;
                        queue.push(from);
                    }
                });
            }
            done += 1;
        }
        distances
    }
}
