//! Marble escape 4 (구슬 탈출 4)
//!
//! - url: https://acmicpc.net/problem/15653
//! - time: 2 s
//! - memory: 512 MB
//! - generator: marbles_gen
//! - reference: marbles_ref 15653
//! - viewer: marbles_view
//!
//! Breadth-first search over where both marbles are. No pair of places is expanded twice, so it
//! ends without a cap: O(N²M²).

use ricochet::{io::Reader, puzzles::marbles::Board};

fn main() {
    match Board::read(&mut Reader::stdin()).fewest_tilts(usize::MAX) {
        Some(tilts) => println!("{tilts}"),
        None => println!("-1"),
    }
}
