//! Boards of 2048, with nothing from the library, for the reference and known-wrong solutions.

// Each program uses only a part.
#![allow(dead_code)]

use std::collections::HashMap;

pub type Board = Vec<Vec<u64>>;
pub const WAYS: [&str; 4] = ["left", "right", "up", "down"];

/// The boards on stdin. For problem 12209 there are several, each with its way.
pub fn read_boards(problem: &str) -> Vec<(Board, usize)> {
    let text =
        std::io::read_to_string(std::io::stdin()).expect("the input is UTF-8").to_lowercase();
    let mut tokens = text.trim_start_matches('\u{feff}').split_whitespace();
    let mut next = || tokens.next().expect("more input");
    let number = |token: &str| token.parse::<u64>().expect("a number");
    let count = if problem == "12209" { number(next()) } else { 1 };
    let mut board = || {
        let size = number(next());
        let name = if problem == "12209" { next() } else { "left" };
        let way = WAYS.iter().position(|way| *way == name).expect("a direction");
        ((0..size).map(|_| (0..size).map(|_| number(next())).collect()).collect(), way)
    };
    (0..count).map(|_| board()).collect()
}

/// The board after `push_line` has had each line, starting from the side pushed toward.
pub fn push(board: &Board, way: usize, push_line: impl Fn(&mut Vec<u64>)) -> Board {
    let mut pushed = board.clone();
    let last = board.len() - 1;
    for line in 0..=last {
        let cells = || {
            (0..=last).map(|at| [(line, at), (line, last - at), (at, line), (last - at, line)][way])
        };
        let mut tiles = cells().map(|(row, col)| board[row][col]).collect();
        push_line(&mut tiles);
        tiles.resize(last + 1, 0);
        for ((row, col), tile) in cells().zip(tiles) {
            pushed[row][col] = tile;
        }
    }
    pushed
}

/// Each tile in turn slides a cell at a time, and merges into an equal one that has not merged yet.
pub fn slide(line: &mut [u64]) {
    let mut has_merged = vec![false; line.len()];
    for mut at in 1..line.len() {
        while at > 0 && line[at] != 0 && line[at - 1] == 0 {
            line.swap(at - 1, at);
            at -= 1;
        }
        if at > 0 && line[at] != 0 && line[at - 1] == line[at] && !has_merged[at - 1] {
            line[at - 1] *= 2;
            line[at] = 0;
            has_merged[at - 1] = true;
        }
    }
}

/// The largest tile after trying every sequence of pushes.
pub fn best(board: Board, pushes: usize, known: &mut HashMap<(Board, usize), u64>) -> u64 {
    if pushes == 0 {
        return largest(&board);
    }
    let key = (board, pushes);
    if let Some(&answer) = known.get(&key) {
        return answer;
    }
    let answer = (0..4)
        .map(|way| best(push(&key.0, way, |line| slide(line)), pushes - 1, known))
        .fold(0, u64::max);
    if known.len() * key.0.len().pow(2) > 20_000_000 {
        known.clear();
    }
    known.insert(key, answer);
    answer
}

pub fn largest(board: &Board) -> u64 {
    board.iter().flatten().copied().max().unwrap_or(0)
}

pub fn print_case(number: usize, board: &Board) {
    let rows: Vec<_> = board
        .iter()
        .map(|row| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" "))
        .collect();
    println!("Case #{number}:\n{}", rows.join("\n"));
}
