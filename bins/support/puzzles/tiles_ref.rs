//! The reference for the three 2048 problems: `tiles_ref PROBLEM`. Every sequence of pushes is tried.

mod tile_rows;

use std::collections::HashMap;
use tile_rows::{best, slide};

fn main() {
    let problem = std::env::args().nth(1).expect("the problem's number");
    for (number, (board, way)) in (1..).zip(tile_rows::read_boards(&problem)) {
        match &problem[..] {
            "12209" => {
                tile_rows::print_case(number, &tile_rows::push(&board, way, |line| slide(line)))
            }
            _ => println!(
                "{}",
                best(board, if problem == "12094" { 10 } else { 5 }, &mut HashMap::new())
            ),
        }
    }
}
