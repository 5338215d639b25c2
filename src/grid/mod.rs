//! Boards: positions, directions, parsing and slides.
//!
//! ```
//! use ricochet::grid::{Dir, Grid, Pos, Slides};
//!
//! let board = Grid::from_rows(&["R..#.", "....."]);
//! let robot = board.find(b'R').unwrap();
//! let slides = Slides::new(&board, |&cell| cell == b'#');
//! assert_eq!(slides.stop(robot, Dir::Right), Pos::new(0, 2));
//! ```

mod cells;
mod parse;
mod pos;
mod slides;

pub use cells::Grid;
pub use parse::Legend;
pub use pos::{Dir, Pos};
pub use slides::Slides;
