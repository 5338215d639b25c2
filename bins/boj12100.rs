//! 2048 (Easy)
//!
//! - url: https://acmicpc.net/problem/12100
//! - time: 1 s
//! - memory: 512 MB
//! - generator: tiles_gen 12100
//! - reference: tiles_ref 12100
//! - viewer: tiles_view 5
//!
//! Try every sequence of five pushes: 4^5 boards at most.

use ricochet::{io::Reader, puzzles::tiles::Board};

fn main() {
    let mut input = Reader::stdin();
    let size = Board::read_size(&mut input);
    println!("{}", Board::read(&mut input, size).largest_within(5));
}
