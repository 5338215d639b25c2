//! Ricochet robot (리코쳇 로봇)
//!
//! - url: https://school.programmers.co.kr/learn/courses/30/lessons/169199
//! - time: 2 s
//! - memory: 512 MB
//! - generator: robot_gen
//! - reference: robot_ref
//! - viewer: robot_view
//!
//! The state is where the robot rests, a move is a slide, and the goal is to rest on G. With every
//! slide's end in a table, breadth-first search takes O(NM).

use ricochet::grid::{Grid, Slides, SIDES};
use ricochet::{io::Reader, puzzles::robot::read_board, search::Bfs};

fn solution(board: &[String]) -> i32 {
    let board = Grid::from_rows(board);
    let (robot, goal) = (board.find(b'R').unwrap(), board.find(b'G').unwrap());
    let slides = Slides::new(&board, |&cell| cell == b'D');
    let search =
        Bfs::dense(board.area(), |&pos| board.offset(pos)).spread([robot], |&pos, push| {
            for dir in SIDES {
                push(slides.stop(pos, dir));
            }
        });
    search.distance_to(|&pos| pos == goal).map_or(-1, |count| count as i32)
}

fn main() {
    let board = read_board(&mut Reader::stdin()).to_rows();
    println!("{}", solution(&board));
}
