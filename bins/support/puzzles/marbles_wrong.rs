//! The usual marble solution, with one typical mistake: `marbles_wrong PROBLEM MISTAKE`.

mod letters;
mod mistakes;

use letters::{add, Cell, Letters, STEPS};
use mistakes::Mistake;
use std::collections::{HashSet, VecDeque};

const MISTAKES: &[(&str, &str)] = &[
    ("cap-one-short", "13459 13460 15644"),
    ("cap-one-over", "13459 13460 15644"),
    ("cap-of-ten", "15653"),
    ("cap-of-twenty", "15653"),
    ("visited-by-red", ""),
    ("visited-by-blue", ""),
    ("visited-by-either", ""),
    ("visited-by-both-apart", ""),
    ("visited-unordered", ""),
    ("depth-first", ""),
    ("red-rolls-first", ""),
    ("blue-rolls-first", ""),
    ("marbles-overlap", ""),
    ("front-one-steps-back", ""),
    ("red-always-steps-back", ""),
    ("rolls-over-hole", ""),
    ("both-dropping-wins", ""),
    ("dropped-red-blocks", ""),
    ("blue-drop-ends-search", ""),
    ("plays-on-without-blue", ""),
    ("skips-if-red-stays", ""),
    ("skips-if-blue-stays", ""),
    ("starts-are-walls", ""),
    ("assumes-square", ""),
    ("letters-backward", "15644"),
    ("up-and-down-swapped", "15644"),
];
const SLIPS: &[&str] = &[
    "forgets",
    "red-rolls-first",
    "blue-rolls-first",
    "marbles-overlap",
    "front-one-steps-back",
    "rolls-over-hole",
    "both-dropping-wins",
];

fn roll(
    board: &Letters,
    mut at: Cell,
    step: Cell,
    blocker: Option<Cell>,
    mistake: &Mistake,
) -> Cell {
    let is_open = |cell| match board.at(cell) {
        None | Some(b'#') => false,
        Some(b'R' | b'B') if mistake.is("starts-are-walls") => false,
        Some(b'O') => true,
        Some(_) => Some(cell) != blocker,
    };
    while is_open(add(at, step)) && (board.at(at) != Some(b'O') || mistake.is("rolls-over-hole")) {
        at = add(at, step);
    }
    at
}

fn tilt(board: &Letters, (red, blue): (Cell, Cell), step: Cell, mistake: &Mistake) -> (Cell, Cell) {
    let go = |marble, blocker| roll(board, marble, step, blocker, mistake);
    if mistake.is("red-rolls-first") {
        return (go(red, Some(blue)), go(blue, Some(go(red, Some(blue)))));
    } else if mistake.is("blue-rolls-first") {
        return (go(red, Some(go(blue, Some(red)))), go(blue, Some(red)));
    }
    let end = go(red, None);
    let blue_end = go(blue, None);
    let is_in_hole = board.at(end) == Some(b'O') && !mistake.is("dropped-red-blocks");
    if blue_end != end || is_in_hole || mistake.is("marbles-overlap") {
        return (end, blue_end);
    }
    let behind = add(end, (-step.0, -step.1));
    let is_red_behind = (red.0 - blue.0) * step.0 + (red.1 - blue.1) * step.1 < 0;
    if is_red_behind != mistake.is("front-one-steps-back") || mistake.is("red-always-steps-back") {
        (behind, end)
    } else {
        (end, behind)
    }
}

fn solve(board: &Letters, cap: usize, mistake: &Mistake) -> Option<String> {
    let hole = board.find(b'O');
    let nowhere = (-9, -9);
    let mut seen = HashSet::new();
    let mut is_new = |(red, blue): (Cell, Cell)| {
        if mistake.is("visited-by-red") {
            seen.insert((red, nowhere))
        } else if mistake.is("visited-by-blue") {
            seen.insert((nowhere, blue))
        } else if mistake.is("visited-by-either") {
            seen.insert((red, nowhere)) & seen.insert((nowhere, blue))
        } else if mistake.is("visited-by-both-apart") {
            seen.insert((red, nowhere)) | seen.insert((nowhere, blue))
        } else if mistake.is("visited-unordered") {
            seen.insert((red.min(blue), red.max(blue)))
        } else {
            seen.insert((red, blue))
        }
    };
    let mut queue = VecDeque::from([((board.find(b'R'), board.find(b'B')), String::new())]);
    is_new(queue[0].0);
    while let Some((from, tilts)) =
        if mistake.is("depth-first") { queue.pop_back() } else { queue.pop_front() }
    {
        let letters = if mistake.is("up-and-down-swapped") { "LRDU" } else { "LRUD" };
        if tilts.len() >= cap {
            continue;
        }
        for (way, letter) in letters.chars().enumerate() {
            let mistake = &mistake.going(way);
            let (red, mut blue) = tilt(board, from, STEPS[way], mistake);
            let tilts = format!("{tilts}{letter}");
            if mistake.is("forgets")
                || (red == from.0 && mistake.is("skips-if-red-stays"))
                || (blue == from.1 && mistake.is("skips-if-blue-stays"))
            {
                continue;
            } else if red == hole && (blue != hole || mistake.is("both-dropping-wins")) {
                return Some(tilts);
            } else if blue == hole && mistake.is("blue-drop-ends-search") {
                return None;
            } else if blue == hole && red != hole && mistake.is("plays-on-without-blue") {
                blue = nowhere;
            }
            if blue != hole && is_new((red, blue)) {
                queue.push_back(((red, blue), tilts));
            }
        }
    }
    None
}

fn main() {
    let mistake = Mistake::from_args(MISTAKES, SLIPS);
    let mut board = Letters::parse(&letters::read_stdin());
    let (rows, cols) = board.size();
    for cell @ (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let last_col = if mistake.is("assumes-square") { cols.min(rows) } else { cols } - 1;
        if (row == 0 || col == 0 || row == rows - 1 || col >= last_col)
            && board.at(cell) == Some(b'.')
        {
            board.set(cell, b'#');
        }
    }
    let cap = if mistake.is("cap-of-twenty") {
        20
    } else if mistake.problem == "15653" && !mistake.is("cap-of-ten") {
        usize::MAX
    } else {
        mistake.cap(10)
    };
    match (mistake.problem, solve(&board, cap, &mistake)) {
        ("13459", tilts) => println!("{}", u8::from(tilts.is_some())),
        (_, None) => println!("-1"),
        ("15644", Some(tilts)) if mistake.is("letters-backward") => {
            println!("{}\n{}", tilts.len(), tilts.chars().rev().collect::<String>())
        }
        ("15644", Some(tilts)) => println!("{}\n{tilts}", tilts.len()),
        (_, Some(tilts)) => println!("{}", tilts.len()),
    }
}
