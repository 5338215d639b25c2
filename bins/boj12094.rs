//! 2048 (Hard)
//!
//! - url: https://acmicpc.net/problem/12094
//! - time: 1 s
//! - memory: 512 MB
//! - generator: tiles_gen 12094
//! - reference: tiles_ref 12094
//! - viewer: tiles_view 10
//!
//! Depth-first search over ten pushes, 4^10 boards at most. A branch ends when the tiles that could
//! still grow into a new best do not add up to one, or when its very board was searched before.

use ricochet::{io::Reader, puzzles::tiles::Board};

fn main() {
    let mut input = Reader::stdin();
    let size = Board::read_size(&mut input);
    println!("{}", Board::read(&mut input, size).largest_within(10));
}
