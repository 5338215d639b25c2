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
    /// The largest tile after at most `pushes` pushes. O(4^pushes · N² log N) at worst.
    pub fn largest_within(&self, pushes: usize) -> u64 {
        let mut search = Search { best: top_rank(self), seen: FastMap::default() };
        if search.best > 0 && search.may_improve(self, pushes) {
            search.expand(self, pushes);
        }
        value(search.best)
    }
}

struct Search {
    best: u8,
    seen: FastMap<Vec<u8>, usize>,
}

impl Search {
    fn expand(&mut self, board: &Board, left: usize) {
        // Near the leaves, looking a board up costs more than searching it.
        if left > 2 && !self.is_new(board, left) {
            return;
        }
        for board in [&board.transposed(), board] {
            let merged = board.merged();
            self.best = self.best.max(top_rank(&merged));
            if self.may_improve(&merged, left - 1) {
                let up = merged.packed();
                if up != *board {
                    self.expand(&up, left - 1);
                }
                self.expand(&board.flipped().merged().packed(), left - 1);
            }
        }
    }

    fn may_improve(&self, board: &Board, left: usize) -> bool {
        // How many more tiles of the rank at hand it takes to beat the best.
        let mut needed = 1usize;
        (1..=self.best).rev().take(left).any(|rank| {
            needed = needed.saturating_mul(2).saturating_sub(count(board, rank));
            needed == 0
        })
    }

    fn is_new(&mut self, board: &Board, left: usize) -> bool {
        if self.seen.len() == MAX_SEEN {
            self.seen.clear();
        }
        let most_left = self.seen.entry(board.ranks().concat()).or_insert(0);
        std::mem::replace(most_left, left.max(*most_left)) < left
    }
}

/// Folds each column on its own, which the compiler does sixteen at a time.
fn by_column(board: &Board, fold: impl Fn(u8, u8) -> u8) -> [u8; 32] {
    let mut totals = [0; 32];
    for row in board.ranks() {
        for (total, &rank) in totals.iter_mut().zip(row) {
            *total = fold(*total, rank);
        }
    }
    totals
}

fn top_rank(board: &Board) -> u8 {
    by_column(board, u8::max).into_iter().fold(0, u8::max)
}

fn count(board: &Board, wanted: u8) -> usize {
    by_column(board, |count, rank| count + (rank == wanted) as u8)
        .into_iter()
        .map(usize::from)
        .sum()
}
