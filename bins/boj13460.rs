//! Marble escape 2 (구슬 탈출 2)
//!
//! - url: https://acmicpc.net/problem/13460
//! - time: 2 s
//! - memory: 512 MB
//! - generator: marbles_gen
//! - reference: marbles_ref 13460
//! - viewer: marbles_view 10
//!
//! Breadth-first search over where both marbles are, ten tilts deep: O(N²M²).

use ricochet::{io::Reader, puzzles::marbles::Board};

fn main() {
    match Board::read(&mut Reader::stdin()).fewest_tilts(10) {
        Some(tilts) => println!("{tilts}"),
        None => println!("-1"),
    }
}
