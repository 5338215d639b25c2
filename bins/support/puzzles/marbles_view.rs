//! The viewer for the marble problems: `marbles_view [CAP]`.

mod story;

use ricochet::{io::Reader, puzzles::marbles::Board};
use story::{BLUE, RED};

fn main() {
    let cap = std::env::args().nth(1).map_or(usize::MAX, |cap| cap.parse().expect("a number"));
    let board = Board::read(&mut Reader::stdin());
    let (title, tilts) = match board.escape(usize::MAX) {
        Some(tilts) if tilts.len() <= cap => {
            (format!("Red escapes in {}", story::count(tilts.len(), "tilt", "tilts")), tilts)
        }
        Some(tilts) => {
            (format!("No solution within {cap} tilts: it takes {}", tilts.len()), Vec::new())
        }
        None => ("No solution: red cannot escape alone".into(), Vec::new()),
    };
    story::begin(&title, tilts.len() + 1, board.cells().area(), '#');
    println!("look R disc {RED}\nlook B disc {BLUE}\nlook O ring #1f2328");
    let mut now = board.start();
    story::frame("start", board.cells(), &[]);
    for (number, dir) in (1..).zip(tilts) {
        let next = board.tilt(now, dir).expect("blue stays on the board");
        story::frame(
            &format!("{number}. {}", dir.name()),
            board.cells(),
            &[(b'R', next.red), (b'B', next.blue)],
        );
        story::arrow(now.red, next.red, RED);
        story::arrow(now.blue, next.blue, BLUE);
        now = next;
    }
}
