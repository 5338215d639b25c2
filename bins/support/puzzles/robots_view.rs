//! The viewer for Ricochet Robots.

mod story;

use ricochet::{io::Reader, puzzles::robots::Board};

const COLOURS: [&str; 4] = [story::RED, story::BLUE, "#8250df", "#9a6700"];

fn main() {
    let board = Board::read(&mut Reader::stdin());
    let cells = board.cells();
    let slides = board.solve().unwrap_or_default();
    let title = match slides.len() {
        0 => "No solution within the cap on moves".into(),
        moves => {
            format!("Robot 1 rests on the target after {}", story::count(moves, "move", "moves"))
        }
    };
    story::begin(&title, slides.len() + 1, cells.area(), 'W');
    println!("look X ring {}", story::GREEN);
    for (robot, colour) in (1..).zip(COLOURS) {
        println!("look {robot} disc {colour}");
    }
    let mut robots: Vec<_> =
        (b'1'..=b'4').filter_map(|robot| Some((robot, cells.find(robot)?))).collect();
    story::frame("start", cells, &robots);
    for (number, (from, to)) in (1..).zip(slides) {
        let moved =
            robots.iter().position(|&(_, pos)| pos == from).expect("a slide starts at a robot");
        robots[moved].1 = to;
        story::frame(
            &format!("{number}. robot {} {}", moved + 1, story::way(from, to)),
            cells,
            &robots,
        );
        story::arrow(from, to, COLOURS[moved]);
    }
}
