//! Marble escape (구슬 탈출)
//!
//! - url: https://acmicpc.net/problem/13459
//! - time: 2 s
//! - memory: 512 MB
//! - generator: marbles_gen
//! - reference: marbles_ref 13459
//! - viewer: marbles_view 10
//!
//! The state is where both marbles are, a move is a tilt that keeps blue on the board, and the goal
//! is red in the hole. Breadth-first search, ten deep: O(N²M²).

use ricochet::{io::Reader, puzzles::marbles::Board};

fn main() {
    let board = Board::read(&mut Reader::stdin());
    let can_win = board.fewest_tilts(10).is_some();
    println!("{}", can_win as u8);
}
