//! The board and its pushes.
//!
//! A tile is one byte, its rank: 0 for none, else 1 plus its exponent. Only the push upward is
//! written out. It treats all columns alike and has no branch, so the compiler moves sixteen at a
//! time. The other pushes are that one on a flipped or transposed board.

use crate::{grid::Dir, io::Reader};
use std::array::from_fn;

const MAX_SIDE: usize = 32;
type Row = [u8; MAX_SIDE];

/// A square of tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: usize,
    rows: [Row; MAX_SIDE],
}

impl Board {
    /// Reads the length of a side, up to 32.
    pub fn read_size(input: &mut Reader) -> usize {
        input.within(1..=MAX_SIDE, "the size of the board")
    }

    /// Reads `size` by `size` tiles, each 0 or a power of two up to 2⁵⁰.
    ///
    /// # Panics
    /// If `size` is over 32.
    pub fn read(input: &mut Reader, size: usize) -> Self {
        let mut board = Board::empty(size);
        for row in &mut board.rows[..size] {
            for rank in &mut row[..size] {
                let tile: u64 = input.read();
                if tile.count_ones() > 1 || tile > 1 << 50 {
                    input.fail(&format!("expected 0 or a power of two up to 2^50, found {tile}"));
                }
                *rank = (64 - tile.leading_zeros()) as u8;
            }
        }
        board
    }

    /// The tiles, row by row, with 0 where there is none.
    pub fn values(&self) -> Vec<Vec<u64>> {
        self.ranks()
            .iter()
            .map(|row| row[..self.size].iter().copied().map(value).collect())
            .collect()
    }

    /// The board after a push, in O(N² log N).
    pub fn push(&self, dir: Dir) -> Self {
        match dir {
            Dir::Up => self.merged().packed(),
            Dir::Down => self.flipped().push(Dir::Up).flipped(),
            Dir::Left => self.transposed().push(Dir::Up).transposed(),
            Dir::Right => self.transposed().push(Dir::Down).transposed(),
        }
    }

    fn empty(size: usize) -> Self {
        Board { size, rows: [[0; MAX_SIDE]; MAX_SIDE] }
    }

    pub(super) fn ranks(&self) -> &[Row] {
        &self.rows[..self.size]
    }

    pub(super) fn flipped(&self) -> Self {
        let mut board = self.clone();
        board.rows[..self.size].reverse();
        board
    }

    pub(super) fn transposed(&self) -> Self {
        let mut board = Board::empty(self.size);
        for (row, ranks) in self.ranks().iter().enumerate() {
            for (to, &rank) in board.rows.iter_mut().zip(&ranks[..self.size]) {
                to[row] = rank;
            }
        }
        board
    }

    /// The tiles after a push upward, in their order but with gaps between them.
    pub(super) fn merged(&self) -> Self {
        let mut board = Board::empty(self.size);
        // In each column, the last tile that may still merge. It is set down when the next comes.
        let mut held = self.rows[0];
        for (done, row) in board.rows.iter_mut().zip(self.ranks().iter().skip(1)) {
            for col in 0..MAX_SIDE {
                let (is_tile, merges) = (mask(row[col] != 0), mask(row[col] == held[col]));
                done[col] = is_tile & held[col].wrapping_sub(merges);
                held[col] = (held[col] & !is_tile) | (row[col] & !merges);
            }
        }
        board.rows[self.size.max(1) - 1] = held;
        board
    }

    /// Closes the gaps upward. Each tile rises by the number of gaps above it, a binary digit at a
    /// time from the lowest, an order in which no two tiles ever meet.
    pub(super) fn packed(mut self) -> Self {
        let (mut rises, mut gaps) = ([[0; MAX_SIDE]; MAX_SIDE], [0u8; MAX_SIDE]);
        for (rise, row) in rises.iter_mut().zip(self.ranks()) {
            *rise = from_fn(|col| gaps[col] & mask(row[col] != 0));
            gaps = from_fn(|col| gaps[col] + (row[col] == 0) as u8);
        }
        for step in [1, 2, 4, 8, 16] {
            for row in step..self.size {
                let moves: Row = from_fn(|col| mask(rises[row][col] & step as u8 != 0));
                for table in [&mut self.rows, &mut rises] {
                    let (above, here) = (table[row - step], table[row]);
                    table[row - step] = from_fn(|col| above[col] | (here[col] & moves[col]));
                    table[row] = from_fn(|col| here[col] & !moves[col]);
                }
            }
        }
        self
    }
}

/// All ones or all zeros.
fn mask(condition: bool) -> u8 {
    (condition as u8).wrapping_neg()
}

pub(super) fn value(rank: u8) -> u64 {
    (1 << rank) / 2
}
