//! The largest tile within so many pushes: a depth-first search with three exact cuts.
//!
//! - **Too little to merge.** A push raises a tile's rank by one at most. So with `k` pushes left,
//!   a new best is made only of tiles within `k` ranks of it, and those must add up to it.
//! - **Opposite pushes** merge the same number of pairs in each run of equal tiles. They leave the
//!   same tiles, so one look at the tiles settles both.
//! - **Seen before.** A board that was searched with as many pushes left has nothing new. Whole
//!   boards are compared, and forgetting some only costs time.
//!
//! Flipping or transposing a board does not change its answer, so boards are never turned back.

use super::board::{value, Board};
use crate::search::FastMap;

/// Keeps the table of boards to a few megabytes.
const MAX_SEEN: usize = 3000;

impl Board {
    /// The largest tile after at most `pushes` pushes. O(4^pushes · N²) at worst.
    pub fn largest_within(&self, pushes: usize) -> u64 {
        let mut search = Search { best: 0, seen: FastMap::default() };
        if search.may_improve(self, pushes) {
            search.push_columns(self, pushes);
            search.push_columns(&self.transposed(), pushes);
        }
        value(search.best)
    }
}

struct Search {
    best: u8,
    seen: FastMap<Vec<u8>, usize>,
}

impl Search {
    /// Searches on from the pushes up and down.
    fn push_columns(&mut self, board: &Board, left: usize) {
        let up = board.merged(false);
        if self.may_improve(&up, left - 1) {
            self.go_on(&up, left - 1);
            self.go_on(&board.merged(true), left - 1);
        }
    }

    fn go_on(&mut self, merged: &Board, left: usize) {
        let turned = merged.packed_into_rows();
        // Near the leaves, looking a board up costs more than searching it.
        if left < 4 || self.is_new(&turned, left) {
            self.push_columns(&turned, left);
            // Gaps within a column make no difference to a push along it.
            self.push_columns(merged, left);
        }
    }

    /// Takes note of the board's best tile, and says whether its tiles could add up to a better one.
    fn may_improve(&mut self, board: &Board, left: usize) -> bool {
        let top = board.ranks().iter().fold(0, |top, &rank| rank.max(top));
        self.best = self.best.max(top);
        // How many more tiles of the rank at hand it takes.
        let mut needed = 1usize;
        for rank in (1..=self.best).rev().take(left) {
            needed = needed.saturating_mul(2).saturating_sub(if rank > top {
                0
            } else {
                count(board, rank)
            });
            if needed == 0 {
                return true;
            }
        }
        false
    }

    fn is_new(&mut self, board: &Board, left: usize) -> bool {
        if self.seen.len() == MAX_SEEN {
            self.seen.clear();
        }
        let most_left = self.seen.entry(board.ranks().to_vec()).or_insert(0);
        std::mem::replace(most_left, left.max(*most_left)) < left
    }
}

fn count(board: &Board, wanted: u8) -> usize {
    // Sums that fit a byte are vectorised.
    let count = |part: &[u8]| part.iter().map(|&rank| (rank == wanted) as u8).sum::<u8>() as usize;
    board.ranks().chunks(224).map(count).sum()
}
