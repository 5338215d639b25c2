//! A grid and a search over it: at most 19 KiB.

use ricochet::io::{Or, Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let board = ricochet::puzzles::marbles::Board::read(&mut input);
    out.line(Or(board.fewest_tilts(10), -1));
}
