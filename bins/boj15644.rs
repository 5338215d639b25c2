//! Marble escape 3 (구슬 탈출 3)
//!
//! - url: https://acmicpc.net/problem/15644
//! - time: 2 s
//! - memory: 512 MB
//! - checker: marbles_check
//! - generator: marbles_gen
//! - reference: marbles_ref 15644
//! - viewer: marbles_view 10
//!
//! Breadth-first search over where both marbles are, ten tilts deep, keeping the path: O(N²M²).

use ricochet::{io::Reader, puzzles::marbles::Board};

fn main() {
    match Board::read(&mut Reader::stdin()).escape(10) {
        Some(tilts) => {
            let letters: String = tilts.iter().map(|tilt| tilt.letter()).collect();
            println!("{}\n{letters}", tilts.len());
        }
        None => println!("-1"),
    }
}
