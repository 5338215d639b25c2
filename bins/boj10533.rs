//! Ricochet Robots (SWERC 2014)
//!
//! - url: https://acmicpc.net/problem/10533
//! - time: 1 s
//! - memory: 256 MB
//! - generator: robots_gen
//! - reference: robots_ref
//! - viewer: robots_view
//!
//! A* over where the robots are, O((wh)^n) at worst. The helpers are interchangeable, so they are
//! kept sorted. The lower bound lets robots move as rooks, which can only shorten their ways: robot
//! 1 to the target, plus a helper to the cell past it, unless a wall is there.

use ricochet::{io::Reader, puzzles::robots::Board};

fn main() {
    match Board::read(&mut Reader::stdin()).fewest_moves() {
        Some(moves) => println!("{moves}"),
        None => println!("NO SOLUTION"),
    }
}
