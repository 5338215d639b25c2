//! Super 2048
//!
//! - url: https://acmicpc.net/problem/12209
//! - time: 5 s
//! - memory: 512 MB
//! - generator: tiles_gen 12209
//! - reference: tiles_ref 12209
//! - viewer: tiles_view
//!
//! One push for each board. Nothing is printed until all the input has proved sound.

use ricochet::io::{Reader, Writer};
use ricochet::{grid::Dir, puzzles::tiles::Board};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for case in 1..=input.read::<usize>() {
        let size = Board::read_size(&mut input);
        let dir: Dir = input.read();
        let board = Board::read(&mut input, size).push(dir);
        out.line(format!("Case #{case}:"));
        out.grid(board.values(), " ");
    }
}
