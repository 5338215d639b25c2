//! The reference for the three 2048 problems: `tiles_ref PROBLEM`. Every sequence of pushes is tried.

#[path = "shared/numbers.rs"]
mod numbers;

use numbers::Board;
use std::collections::HashMap;

/// Each tile in turn slides a cell at a time, and merges into an equal one that has not merged yet.
fn slide(line: &mut [u64]) {
    let mut has_merged = vec![false; line.len()];
    for mut at in 1..line.len() {
        while at > 0 && line[at] != 0 && line[at - 1] == 0 {
            line.swap(at - 1, at);
            at -= 1;
        }
        if at > 0 && line[at] != 0 && line[at - 1] == line[at] && !has_merged[at - 1] {
            (line[at - 1], line[at], has_merged[at - 1]) = (2 * line[at], 0, true);
        }
    }
}

fn best(board: Board, pushes: usize, known: &mut HashMap<(Board, usize), u64>) -> u64 {
    if pushes == 0 {
        return numbers::largest(&board);
    }
    let key = (board, pushes);
    if let Some(&answer) = known.get(&key) {
        return answer;
    }
    let answer = (0..4)
        .map(|way| best(numbers::push(&key.0, way, |line| slide(line)), pushes - 1, known))
        .fold(0, u64::max);
    if known.len() * key.0.len().pow(2) > 20_000_000 {
        known.clear();
    }
    known.insert(key, answer);
    answer
}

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
