//! The reference for the three 2048 problems: `tiles_ref PROBLEM`. Every sequence of pushes is tried.

mod numbers;

use numbers::{best, slide};
use std::collections::HashMap;

fn main() {
    let problem = std::env::args().nth(1).expect("the problem's number");
    for (number, (board, way)) in (1..).zip(numbers::read_boards(&problem)) {
        match &problem[..] {
            "12209" => numbers::print_case(number, &numbers::push(&board, way, |line| slide(line))),
            _ => println!(
                "{}",
                best(board, if problem == "12094" { 10 } else { 5 }, &mut HashMap::new())
            ),
        }
    }
}
