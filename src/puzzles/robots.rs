//! Ricochet Robots: bring robot 1 to rest on the target, with the others as blockers.
//!
//! The search is A*, and two things keep it small:
//!
//! - The helpers are interchangeable, since only robot 1 has a target. A state keeps them sorted.
//! - Robot 1 arrives from some side, and something must then stand just past the target. If that
//!   is no wall, a helper has to get there. Let both move as rooks, which stop where they like and
//!   pass through robots: that can only shorten their ways. The two distances add, as a move takes
//!   one robot, and the least sum over the four sides is a lower bound that a move lowers by one
//!   at most.

use crate::grid::{Dir, Grid, Legend, Pos, Slides};
use crate::io::Reader;
use crate::search::a_star;

/// Sixteen times the row, plus the column.
type Cell = u8;
/// Robot 1, then the helpers in order.
type State = [Cell; 4];
/// Fewest rook moves from each cell.
type Distances = [u8; 256];

const MAX_SIDE: usize = 15;
/// The cell of a robot that the board does not have: in no row or column of it.
const ABSENT: Cell = 255;
const FAR: u8 = 255;

fn cell_at(pos: Pos) -> Cell {
    (pos.row * 16 + pos.col) as Cell
}

fn pos_of(cell: Cell) -> Pos {
    Pos::new(cell as usize / 16, cell as usize % 16)
}

/// The walls, the target, the robots and the cap on moves.
#[derive(Clone, Debug)]
pub struct Board {
    cells: Grid<u8>,
    max_moves: usize,
    /// Where walls alone stop a slide, by cell and direction.
    stops: [[Cell; 4]; 256],
}

impl Board {
    /// Reads `n w h l` and the rows: up to 4 robots, and sides up to 15.
    pub fn read(input: &mut Reader) -> Self {
        let robots = input.within(1..=4, "the number of robots");
        let cols = input.within(1..=MAX_SIDE, "the width");
        let rows = input.within(1..=MAX_SIDE, "the height");
        let max_moves = input.read();
        let legend = Legend { terrain: ".W", pieces: &"X1234"[..=robots] };
        let cells = Grid::read(input, rows, cols, legend);
        let slides = Slides::new(&cells, |&cell| cell == b'W');
        let mut stops = [[ABSENT; 4]; 256];
        for pos in cells.positions() {
            stops[cell_at(pos) as usize] = Dir::ALL.map(|dir| cell_at(slides.stop(pos, dir)));
        }
        Board { cells, max_moves, stops }
    }

    /// The letters, with the robots at their start.
    pub fn cells(&self) -> &Grid<u8> {
        &self.cells
    }

    /// A shortest solution within the cap: where each slide starts and ends.
    pub fn solve(&self) -> Option<Vec<(Pos, Pos)>> {
        let target = self.cells.find(b'X').unwrap();
        let start =
            [b'1', b'2', b'3', b'4'].map(|robot| self.cells.find(robot).map_or(ABSENT, cell_at));
        let arrivals = Dir::ALL.map(|dir| self.arrival(target, dir));
        let goal = cell_at(target);
        let bound = |&state: &u32| {
            let [first, a, b, c] = state.to_le_bytes().map(usize::from);
            let by_side = |(robot, helper): &(Distances, Distances)| {
                robot[first].saturating_add(helper[a].min(helper[b]).min(helper[c]))
            };
            match arrivals.iter().map(by_side).min() {
                _ if first == goal as usize => 0,
                Some(moves @ ..=254) => moves as usize,
                _ => usize::MAX,
            }
        };
        let path =
            a_star(packed(start), self.max_moves, |state| self.moves(state.to_le_bytes()), bound)?;
        let only_in = |one: u32, other: u32| {
            one.to_le_bytes()
                .into_iter()
                .find(|cell| !other.to_le_bytes().contains(cell))
                .map(pos_of)
        };
        path.windows(2)
            .map(|pair| only_in(pair[0], pair[1]).zip(only_in(pair[1], pair[0])))
            .collect()
    }

    /// The states after each robot's slide each way. A slide that goes nowhere gives `state` again.
    fn moves(&self, state: State) -> [u32; 16] {
        let mut moves = [0; 16];
        for (robot, &from) in state.iter().enumerate() {
            let [mut left, mut right, mut up, mut down] = self.stops[from as usize];
            for other in state {
                let in_column = (other ^ from) % 16 == 0;
                if (left..from).contains(&other) {
                    left = other + 1;
                }
                if from < other && other <= right {
                    right = other - 1;
                }
                if in_column && (up..from).contains(&other) {
                    up = other + 16;
                }
                if in_column && from < other && other <= down {
                    down = other - 16;
                }
            }
            for (dir, to) in [left, right, up, down].into_iter().enumerate() {
                let mut next = state;
                next[robot] = to;
                moves[robot * 4 + dir] = packed(next);
            }
        }
        moves
    }

    /// The rook moves that robot 1 and a helper need, for a last slide toward `dir`.
    fn arrival(&self, target: Pos, dir: Dir) -> (Distances, Distances) {
        let robot = self.rook_distances(self.ray(target, dir.opposite()), 1);
        match self.ray(target, dir).first() {
            Some(&blocker) => (robot, self.rook_distances(vec![blocker], 0)),
            None => (robot, [0; 256]),
        }
    }

    /// The open cells after `from`, up to a wall.
    fn ray(&self, from: Pos, dir: Dir) -> Vec<Pos> {
        let steps = std::iter::successors(Some(from.step(dir)), |pos| Some(pos.step(dir)));
        steps.take_while(|&pos| self.cells.get(pos).is_some_and(|&cell| cell != b'W')).collect()
    }

    fn rook_distances(&self, sources: Vec<Pos>, at_source: u8) -> Distances {
        let mut distances = [FAR; 256];
        let mut queue: std::collections::VecDeque<_> =
            sources.into_iter().map(|pos| (pos, at_source)).collect();
        while let Some((pos, moves)) = queue.pop_front() {
            let distance = &mut distances[cell_at(pos) as usize];
            if *distance == FAR {
                *distance = moves;
                queue.extend(
                    Dir::ALL.iter().flat_map(|&dir| self.ray(pos, dir)).map(|to| (to, moves + 1)),
                );
            }
        }
        distances
    }
}

/// One word to hash, with the helpers sorted.
fn packed([first, a, b, c]: State) -> u32 {
    let (low, high) = (a.min(b), a.max(b));
    u32::from_le_bytes([first, low.min(c), low.max(c).min(high), high.max(c)])
}
