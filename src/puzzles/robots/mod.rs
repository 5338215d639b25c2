//! Ricochet Robots: bring robot 1 to rest on the target, with the others as blockers.
//!
//! The search is A*. The helpers are interchangeable, since only robot 1 has a target, so a state
//! keeps them sorted.
//!
//! ```
//! use ricochet::{io::Reader, puzzles::robots::Board};
//!
//! let board = Board::read(&mut Reader::from_bytes("2 4 2 10  1.X. ...2"));
//! assert_eq!(board.solve().unwrap().len(), 2); // robot 2 up, then robot 1 right
//! ```

mod bound;
mod maze;

use crate::grid::{Grid, Legend, Pos};
use crate::{io::Reader, search::a_star};
use maze::{cell_at, pos_of, Maze, ABSENT, MAX_SIDE};

/// The walls, the target, the robots and the cap on moves.
#[derive(Clone, Debug)]
pub struct Board {
    cells: Grid<u8>,
    max_moves: usize,
}

impl Board {
    /// Reads `n w h l` and the rows: up to 4 robots, and sides up to 15.
    pub fn read(input: &mut Reader) -> Self {
        let robots = input.within(1..=4, "the number of robots");
        let cols = input.within(1..=MAX_SIDE, "the width");
        let rows = input.within(1..=MAX_SIDE, "the height");
        let max_moves = input.within(0..=usize::MAX, "the cap on moves");
        let legend = Legend { terrain: ".W", pieces: &"X1234"[..=robots] };
        Board { cells: Grid::read(input, rows, cols, legend), max_moves }
    }

    /// The letters, with the robots at their start.
    pub fn cells(&self) -> &Grid<u8> {
        &self.cells
    }

    /// The fewest moves, if they are within the cap. O((wh)ⁿ) at worst.
    pub fn fewest_moves(&self) -> Option<usize> {
        Some(self.shortest_path()?.len() - 1)
    }

    /// A shortest solution within the cap: where each slide starts and ends.
    pub fn solve(&self) -> Option<Vec<(Pos, Pos)>> {
        let vacated = |before: u32, after: u32| {
            let has_left = |cell: &u8| !after.to_le_bytes().contains(cell);
            before.to_le_bytes().into_iter().find(has_left).map(pos_of)
        };
        let slide = |pair: &[u32]| vacated(pair[0], pair[1]).zip(vacated(pair[1], pair[0]));
        self.shortest_path()?.windows(2).map(slide).collect()
    }

    fn shortest_path(&self) -> Option<Vec<u32>> {
        let place = |letter| self.cells.find(letter).map_or(ABSENT, cell_at);
        let maze = Maze::new(&self.cells);
        let bound = bound::Bound::new(&maze, place(b'X'));
        let moves = |&state: &u32| {
            let robots = state.to_le_bytes();
            let mut crowded = maze.clone();
            for cell in robots {
                crowded.toggle(cell);
            }
            let mut moves = [0; 16];
            for robot in 0..4 {
                let mut moved = robots;
                for (dir, &to) in crowded.slides(robots[robot]).iter().enumerate() {
                    moved[robot] = to;
                    moves[4 * robot + dir] = state_of(moved);
                }
            }
            moves.into_iter().filter(move |&next| next != state)
        };
        let start = state_of([b'1', b'2', b'3', b'4'].map(place));
        a_star(start, self.max_moves, moves, |state| bound.moves_left(state.to_le_bytes()))
    }
}

/// Robot 1's cell, then the helpers' in order, as one word to hash.
fn state_of([first, a, b, c]: [u8; 4]) -> u32 {
    let (first, a, b, c) = (first as u32, a as u32, b as u32, c as u32);
    let (low, high) = (a.min(b), a.max(b));
    first | low.min(c) << 8 | low.max(c).min(high) << 16 | high.max(c) << 24
}
