//! 2048 without new tiles: pushes, and the largest tile that a few of them can make.
//!
//! ```
//! use ricochet::{grid::Dir, io::Reader, puzzles::tiles::Board};
//!
//! let board = Board::read(&mut Reader::from_bytes("2 2  4 0"), 2);
//! assert_eq!(board.push(Dir::Right).values(), [[0, 4], [0, 4]]);
//! assert_eq!(board.largest_within(2), 8);
//! ```

mod board;
mod search;

pub use board::Board;
