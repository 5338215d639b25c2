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

use crate::grid::{Dir, Grid, Legend, Pos, Slides};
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
    slides: Slides,
    hole: Pos,
    start: Marbles,
}

impl Board {
    /// Reads `N M` (to 100 each) and the rows. A gap in the border acts as a wall.
    pub fn read(input: &mut Reader) -> Self {
        let rows = input.within(1..=100, "the number of rows");
        let cols = input.within(1..=100, "the number of columns");
        let mut cells = Grid::read(input, rows, cols, Legend { terrain: ".#", pieces: "RBO" });
        for pos in cells.positions() {
            let on_border = [0, rows - 1].contains(&pos.row) || [0, cols - 1].contains(&pos.col);
            if on_border && cells[pos] == b'.' {
                cells[pos] = b'#';
            }
        }
        let [red, blue, hole] = [b'R', b'B', b'O'].map(|piece| cells.find(piece).unwrap());
        let slides = Slides::new(&cells, |&cell| cell == b'#');
        Board { cells, slides, hole, start: Marbles { red, blue } }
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
        let roll = |marble: Pos| {
            let stop = self.slides.stop(marble, dir);
            let by_hole = marble.distance(self.hole) + self.hole.distance(stop);
            if by_hole == marble.distance(stop) {
                self.hole
            } else {
                stop
            }
        };
        let (mut red, mut blue) = (roll(from.red), roll(from.blue));
        if blue == self.hole {
            return None;
        }
        if red == blue {
            let is_red_behind = from.red.distance(red) > from.blue.distance(blue);
            let behind = if is_red_behind { &mut red } else { &mut blue };
            *behind = behind.step(dir.opposite());
        }
        Some(Marbles { red, blue })
    }

    /// A shortest winning sequence of at most `max_tilts`.
    pub fn escape(&self, max_tilts: usize) -> Option<Vec<Dir>> {
        let (cells, area) = (&self.cells, self.cells.area());
        let number = |at: &Marbles| cells.offset(at.red) * area + cells.offset(at.blue);
        let tilts = |&at: &Marbles| Dir::ALL.into_iter().filter_map(move |dir| self.tilt(at, dir));
        let search = Bfs::dense(area * area, number).max_depth(max_tilts);
        let path = search.path(self.start, tilts, |&at| self.is_won(at))?;
        let between = |pair: &[Marbles]| {
            Dir::ALL.into_iter().find(|&dir| self.tilt(pair[0], dir) == Some(pair[1]))
        };
        path.windows(2).map(between).collect()
    }
}
