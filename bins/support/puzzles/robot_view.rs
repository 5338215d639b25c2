//! The viewer for the lone robot.

mod story;

use ricochet::grid::{Slides, SIDES};
use ricochet::{io::Reader, puzzles::robot::read_board, search::Bfs};
use story::{GREEN, RED};

fn main() {
    let board = read_board(&mut Reader::stdin());
    let slides = Slides::new(&board, |&cell| cell == b'D');
    let search = Bfs::hashed().spread(board.find(b'R'), |&pos, push| {
        for dir in SIDES {
            push(slides.stop(pos, dir));
        }
    });
    let (path, _) = search.path_to(|&pos| board[pos] == b'G').unwrap_or_default();
    let title = match path.len() {
        0 => "No solution: the robot can never rest on the goal".into(),
        stops => format!(
            "The robot rests on the goal after {}",
            story::count(stops - 1, "move", "moves")
        ),
    };
    story::begin(&title, path.len().max(1), board.area(), 'D');
    println!("look R disc {RED}\nlook G ring {GREEN}");
    story::frame("start", &board, &[]);
    for (number, slide) in (1..).zip(path.windows(2)) {
        story::frame(
            &format!("{number}. {}", story::way(slide[0], slide[1])),
            &board,
            &[(b'R', slide[1])],
        );
        story::arrow(slide[0], slide[1], RED);
    }
}
