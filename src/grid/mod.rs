//! Boards: positions, directions, parsing, walks, distances and slides.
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
mod dir;
mod flood;
mod parse;
mod pos;
mod reshape;
mod slides;
mod solid;
mod walk;

pub use cells::Grid;
pub use dir::{Dir, Step, KING, KNIGHT, SIDES};
pub use parse::Legend;
pub use pos::Pos;
pub use slides::Slides;
pub use solid::Grid3;
pub use walk::{Around, Places};
