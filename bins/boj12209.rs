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

use ricochet::grid::Dir;
use ricochet::io::{Reader, Writer};
use ricochet::puzzles::tiles::Board;

fn main() {
    let mut input = Reader::stdin();
    let cases: usize = input.read();
    let mut pushed = Vec::new();
    for _ in 0..cases {
        let size = Board::read_size(&mut input);
        let dir = input.read::<Dir>();
        pushed.push(Board::read(&mut input, size).push(dir));
    }
    let mut out = Writer::stdout();
    for (index, board) in pushed.iter().enumerate() {
        writeln!(out, "Case #{}:", index + 1);
        board.values().iter().for_each(|row| out.line(row));
    }
}
