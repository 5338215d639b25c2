//! Random boards for the generators, and a way to steer one toward a rare answer.

use crate::letters::{add, Cell, Letters, STEPS};
use ricochet::random::Random;

/// How a board is drawn.
pub struct Kind {
    pub wall: u8,
    pub pieces: Vec<u8>,
    /// 1 for a border of walls, else 0.
    pub border: i32,
}

impl Kind {
    /// Sides up to `longest`: any shape, and now and then a corridor or the full size.
    pub fn size(&self, random: &mut Random, shortest: i32, longest: i32) -> Cell {
        loop {
            let (one, other) = (random.range(shortest..=longest), random.range(shortest..=longest));
            let size = *random.pick(&[
                (one, other),
                (one, other),
                (one, longest),
                (longest, one),
                (longest, longest),
                (shortest, one),
                (one, shortest),
            ]);
            if (size.0 - 2 * self.border) * (size.1 - 2 * self.border) >= self.pieces.len() as i32 {
                return size;
            }
        }
    }

    fn cell(&self, random: &mut Random, (rows, cols): Cell) -> Cell {
        (
            random.range(self.border..rows - self.border),
            random.range(self.border..cols - self.border),
        )
    }

    pub fn draw(&self, random: &mut Random, (rows, cols): Cell, walls: f64) -> Letters {
        let is_inside = |at: i32, length: i32| (self.border..length - self.border).contains(&at);
        let mut letter = |row, col| {
            if is_inside(row, rows) && is_inside(col, cols) && !random.chance(walls) {
                b'.'
            } else {
                self.wall
            }
        };
        let mut board =
            Letters((0..rows).map(|row| (0..cols).map(|col| letter(row, col)).collect()).collect());
        let mut places = Vec::new();
        while let Some(&piece) = self.pieces.get(places.len()) {
            // Pieces side by side are where most mistakes show.
            let place = match places.last() {
                Some(&last) if random.chance(0.25) => add(last, *random.pick(&STEPS)),
                _ => self.cell(random, (rows, cols)),
            };
            if is_inside(place.0, rows) && is_inside(place.1, cols) && !places.contains(&place) {
                board.set(place, piece);
                places.push(place);
            }
        }
        board
    }

    /// Changes a cell at a time, keeping each change that takes the answer no farther from `wanted`.
    pub fn steer(
        &self,
        random: &mut Random,
        mut board: Letters,
        wanted: usize,
        changes: usize,
        answer: impl Fn(&Letters) -> Option<usize>,
    ) -> Letters {
        let miss =
            |board: &Letters| answer(board).map_or(usize::MAX, |moves| moves.abs_diff(wanted));
        let mut least = miss(&board);
        for _ in 0..changes {
            if least == 0 {
                break;
            }
            let mut changed = board.clone();
            let one = self.cell(random, board.size());
            let other = self.cell(random, board.size());
            match (board.at(one).unwrap(), board.at(other).unwrap()) {
                (b'.', _) => changed.set(one, self.wall),
                (letter, _) if letter == self.wall => changed.set(one, b'.'),
                (piece, letter) => {
                    changed.set(one, letter);
                    changed.set(other, piece);
                }
            }
            let missed = miss(&changed);
            if missed <= least {
                board = changed;
                least = missed;
            }
        }
        board
    }
}
