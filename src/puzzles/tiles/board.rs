//! The board and its pushes.
//!
//! A tile is one byte, its rank: 0 for none, else 1 plus its exponent. A push has two halves, both
//! free of branches. Merging treats all columns alike, so the compiler does sixteen at a time. Then
//! each column's tiles are packed into a row, which readies the board for a push the other way.

use crate::{grid::Dir, io::Reader};

const MAX_SIDE: usize = 32;

/// A square of tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: usize,
    /// Each row has `MAX_SIDE` places, whatever the size.
    ranks: [u8; MAX_SIDE * MAX_SIDE],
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
        Board::from_fn(size, |_, _| {
            let tile: u64 = input.read();
            if tile.count_ones() > 1 || tile > 1 << 50 {
                input.fail(&format!("expected 0 or a power of two up to 2^50, found {tile}"));
            }
            (64 - tile.leading_zeros()) as u8
        })
    }

    /// The tiles, row by row, with 0 where there is none.
    pub fn values(&self) -> Vec<Vec<u64>> {
        let values = |row: &[u8]| row[..self.size].iter().copied().map(value).collect();
        self.ranks().chunks(MAX_SIDE).map(values).collect()
    }

    /// The board after a push, in O(N²).
    pub fn push(&self, dir: Dir) -> Self {
        let is_backward = matches!(dir, Dir::Right | Dir::Down);
        match dir {
            Dir::Up | Dir::Down => {
                self.transposed().push([Dir::Left, Dir::Right][is_backward as usize]).transposed()
            }
            Dir::Left | Dir::Right => {
                let lines = self.transposed().merged(is_backward).packed_into_rows();
                let place = |col| if is_backward { self.size - 1 - col } else { col };
                Board::from_fn(self.size, |row, col| lines.ranks[row * MAX_SIDE + place(col)])
            }
        }
    }

    fn empty(size: usize) -> Self {
        assert!(size <= MAX_SIDE, "the board is too large");
        Board { size, ranks: [0; MAX_SIDE * MAX_SIDE] }
    }

    fn from_fn(size: usize, mut rank_at: impl FnMut(usize, usize) -> u8) -> Self {
        let mut board = Board::empty(size);
        for (row, col) in (0..size).flat_map(|row| (0..size).map(move |col| (row, col))) {
            board.ranks[row * MAX_SIDE + col] = rank_at(row, col);
        }
        board
    }

    pub(super) fn ranks(&self) -> &[u8] {
        &self.ranks[..self.size * MAX_SIDE]
    }

    pub(super) fn transposed(&self) -> Self {
        Board::from_fn(self.size, |row, col| self.ranks[col * MAX_SIDE + row])
    }

    /// The tiles after a push upward, in their order but with gaps between them. With `flip`, the
    /// board is turned upside down first.
    pub(super) fn merged(&self, flip: bool) -> Self {
        let rows = self.ranks().chunks_exact(MAX_SIDE);
        if flip {
            self.merge_rows(rows.rev())
        } else {
            self.merge_rows(rows)
        }
    }

    fn merge_rows<'a>(&self, mut rows: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut board = Board::empty(self.size);
        let mask = |condition: bool| (condition as u8).wrapping_neg();
        // In each column, the last tile that may still merge. It is set down when the next comes.
        let mut held = [0; MAX_SIDE];
        held.copy_from_slice(rows.next().unwrap_or(&[0; MAX_SIDE]));
        for (row, done) in rows.zip(board.ranks.chunks_exact_mut(MAX_SIDE)) {
            for col in 0..MAX_SIDE {
                let (is_gap, merges) = (mask(row[col] == 0), mask(row[col] == held[col]));
                done[col] = !is_gap & held[col].wrapping_sub(merges);
                held[col] = (held[col] & is_gap) | (row[col] & !merges);
            }
        }
        board.ranks[self.size.saturating_sub(1) * MAX_SIDE..][..MAX_SIDE].copy_from_slice(&held);
        board
    }

    /// Each column's tiles, without the gaps, as a row.
    pub(super) fn packed_into_rows(&self) -> Self {
        let mut board = Board::empty(self.size);
        for (col, line) in board.ranks.chunks_exact_mut(MAX_SIDE).enumerate().take(self.size) {
            let mut length = 0;
            for rows in self.ranks.chunks_exact(4 * MAX_SIDE).take((self.size + 3) / 4) {
                // Four rows a turn, which the compiler unrolls. A gap is written, then written over.
                for row in rows.chunks_exact(MAX_SIDE) {
                    line[length % MAX_SIDE] = row[col];
                    length += (row[col] != 0) as usize;
                }
            }
        }
        board
    }
}

pub(super) fn value(rank: u8) -> u64 {
    (1 << rank) / 2
}
