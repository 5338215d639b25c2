//! Marble escape: tilt a board until the red marble drops into the hole and the blue one does not.
//!
//! Each marble rolls as if it were alone. If both end in one cell, the one that came farther was
//! behind, and stands one cell back. So a tilt is O(1), and a search O(N²M²) at worst.
//!
//! ```
//! use ricochet::{grid::Dir, io::Reader, puzzles::marbles::Board};
//!
//! let board = Board::read(&mut Reader::from_bytes("3 6 ###### #O.RB# ######"));
//! assert_eq!(board.tilt(board.start(), Dir::Left), None); // blue follows red in
//! assert_eq!(board.escape(10), None);
//! ```

use crate::grid::{Dir, Grid, Legend, Pos, SIDES};
use crate::io::Reader;
use crate::search::Bfs;

/// Where the marbles are. Red is at the hole once it has dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marbles {
    /// The one to get out.
    pub red: Pos,
    /// The one to keep in.
    pub blue: Pos,
}

/// The walls, the hole and where the marbles start.
#[derive(Clone, Debug)]
pub struct Board {
    cells: Grid<u8>,
    /// For each direction, where a lone marble comes to rest from each cell: the hole, if it drops.
    /// Filled in sweeps, each of which meets a cell after the one that it rolls to.
    stops: [Grid<Pos>; 4],
    hole: Pos,
    start: Marbles,
}

impl Board {
    /// Reads `N M` (to 100 each) and the rows. A gap in the border acts as a wall.
    pub fn read(input: &mut Reader) -> Self {
        let rows = input.within(1..=100, "the number of rows");
        let cols = input.within(1..=100, "the number of columns");
        let mut cells = Grid::read(input, rows, cols, Legend { terrain: ".#", pieces: "RBO" });
        let mut places = Vec::from_iter((0..rows * cols).map(|at| Pos::new(at / cols, at % cols)));
        let [mut red, mut blue, mut hole] = [places[0]; 3];
        for &pos in &places {
            let on_border = [0, rows - 1].contains(&pos.row) || [0, cols - 1].contains(&pos.col);
            match cells[pos] {
                b'R' => red = pos,
                b'B' => blue = pos,
                b'O' => hole = pos,
                _ if on_border => cells[pos] = b'#',
                _ => {}
            }
        }
        let stops = SIDES.map(|dir| {
            let mut stops = Grid::filled(rows, cols, hole);
            for &pos in places.iter().filter(|&&pos| pos != hole) {
                let next = pos.step(dir);
                let is_open = cells.contains(next) && cells[next] != b'#';
                stops[pos] = if is_open { stops[next] } else { pos };
            }
            places.reverse();
            stops
        });
        Board { cells, stops, hole, start: Marbles { red, blue } }
    }

    /// The letters, with the marbles at their start.
    pub fn cells(&self) -> &Grid<u8> {
        &self.cells
    }

    /// The marbles before the first tilt.
    pub fn start(&self) -> Marbles {
        self.start
    }

    /// Whether red has dropped.
    pub fn is_won(&self, marbles: Marbles) -> bool {
        marbles.red == self.hole
    }

    /// The marbles after a tilt, or `None` if blue drops.
    pub fn tilt(&self, from: Marbles, dir: Dir) -> Option<Marbles> {
        let stops = &self.stops[dir as usize];
        let (mut red, mut blue) = (stops[from.red], stops[from.blue]);
        if blue == self.hole {
            return None;
        }
        if red == blue {
            let is_red_behind = (from.red < from.blue) == matches!(dir, Dir::Right | Dir::Down);
            let behind = if is_red_behind { &mut red } else { &mut blue };
            *behind = behind.step(dir.opposite());
        }
        Some(Marbles { red, blue })
    }

    /// The fewest tilts that win, if `max_tilts` are enough.
    pub fn fewest_tilts(&self, max_tilts: usize) -> Option<usize> {
        let search = Bfs::dense(self.cells.area().pow(2), |at| self.number(at));
        let visits = search.max_depth(max_tilts).spread([self.start], |at, to| self.tilts(at, to));
        visits.distance_to(|&at| self.is_won(at))
    }

    /// A shortest winning sequence of at most `max_tilts`.
    pub fn escape(&self, max_tilts: usize) -> Option<Vec<Dir>> {
        let search = Bfs::dense(self.cells.area().pow(2), |at| self.number(at));
        let visits = search.max_depth(max_tilts).spread([self.start], |at, to| self.tilts(at, to));
        let (path, _) = visits.path_to(|&at| self.is_won(at))?;
        let between = |pair: &[Marbles]| {
            SIDES.into_iter().find(|&dir| self.tilt(pair[0], dir) == Some(pair[1]))
        };
        path.windows(2).map(between).collect()
    }

    fn number(&self, at: &Marbles) -> usize {
        self.cells.offset(at.red) * self.cells.area() + self.cells.offset(at.blue)
    }

    fn tilts(&self, from: &Marbles, push: &mut dyn FnMut(Marbles)) {
        SIDES.into_iter().filter_map(|dir| self.tilt(*from, dir)).for_each(push);
    }
}
