//! The usual solution for one robot (169199) or several (10533), with one typical mistake:
//! `robots_wrong PROBLEM MISTAKE`.

mod letters;
mod mistakes;

use letters::{add, Cell, Letters, STEPS};
use mistakes::Mistake;
use std::collections::{HashSet, VecDeque};

const MISTAKES: &[(&str, &str)] = &[
    ("passing-over-counts", ""),
    ("stops-anywhere", ""),
    ("edge-does-not-stop", ""),
    ("last-row-unreached", ""),
    ("assumes-square", ""),
    ("start-stays-blocked", ""),
    ("depth-first", ""),
    ("goal-needs-a-wall", ""),
    ("stops-at-visited", "169199"),
    ("counts-cells", "169199"),
    ("zero-if-unreachable", "169199"),
    ("cap-of-twenty", "169199"),
    ("cap-one-short", "10533"),
    ("cap-one-over", "10533"),
    ("height-before-width", "10533"),
    ("any-robot-wins", "10533"),
    ("helpers-stand-still", "10533"),
    ("fourth-stands-still", "10533"),
    ("robots-pass-through", "10533"),
    ("visited-by-first", "10533"),
    ("all-interchangeable", "10533"),
    ("helpers-avoid-target", "10533"),
    ("helpers-move-first", "10533"),
];
const SLIPS: &[&str] = &["forgets", "passing-over-counts", "edge-does-not-stop"];

/// The cells that a robot passes, up to where it stops.
fn slide(
    board: &Letters,
    robots: &[Cell],
    robot: usize,
    step: Cell,
    mistake: &Mistake,
) -> Vec<Cell> {
    let (rows, cols) = board.size();
    let is_open = |cell: &Cell| {
        let is_wall = match board.at(*cell) {
            None | Some(b'D' | b'W') => true,
            Some(b'R' | b'1'..=b'4') => mistake.is("start-stays-blocked"),
            Some(b'X') => robot > 0 && mistake.is("helpers-avoid-target"),
            Some(_) => false,
        };
        let is_cut_off = (mistake.is("last-row-unreached") && cell.0 == rows - 1)
            || (mistake.is("assumes-square") && cell.0.max(cell.1) >= rows.min(cols));
        let is_taken = robots.contains(cell) && !mistake.is("robots-pass-through");
        !(is_wall || is_cut_off || is_taken)
    };
    let cells =
        std::iter::successors(Some(add(robots[robot], step)), |&cell| Some(add(cell, step)));
    let passed: Vec<Cell> = cells.take_while(is_open).collect();
    let falls_off = passed.last().is_some_and(|&last| board.at(add(last, step)).is_none());
    if mistake.is("forgets") || (falls_off && mistake.is("edge-does-not-stop")) {
        Vec::new()
    } else {
        passed
    }
}

fn solve(
    board: &Letters,
    start: Vec<Cell>,
    goal: Cell,
    cap: usize,
    mistake: &Mistake,
) -> Option<usize> {
    let is_by_wall =
        STEPS.iter().any(|&step| matches!(board.at(add(goal, step)), Some(b'D' | b'W')));
    let key = |mut robots: Vec<Cell>| {
        robots.truncate(if mistake.is("visited-by-first") { 1 } else { 4 });
        robots[usize::from(!mistake.is("all-interchangeable"))..].sort_unstable();
        robots
    };
    let mut seen = HashSet::from([key(start.clone())]);
    let mut queue = VecDeque::from_iter(
        (is_by_wall || !mistake.is("goal-needs-a-wall")).then(|| (start.clone(), 0)),
    );
    while let Some((robots, moves)) =
        if mistake.is("depth-first") { queue.pop_back() } else { queue.pop_front() }
    {
        if moves >= cap {
            continue;
        }
        let mut movable = robots.len();
        if mistake.is("helpers-stand-still")
            || (mistake.is("helpers-move-first") && robots[0] != start[0])
        {
            movable = 1;
        } else if mistake.is("fourth-stands-still") {
            movable = movable.min(3);
        }
        for (robot, way) in (0..4 * movable).map(|at| (at / 4, at % 4)) {
            let mistake = &mistake.going(way);
            let mut passed = slide(board, &robots, robot, STEPS[way], mistake);
            if mistake.is("stops-at-visited") {
                passed.truncate(
                    passed.iter().take_while(|&&cell| !seen.contains(&vec![cell])).count(),
                );
            }
            for (index, &cell) in passed.iter().enumerate() {
                let may_stop = index + 1 == passed.len() || mistake.is("stops-anywhere");
                let moves = moves + if mistake.is("counts-cells") { index + 1 } else { 1 };
                if cell == goal
                    && (robot == 0 || mistake.is("any-robot-wins"))
                    && (may_stop || mistake.is("passing-over-counts"))
                {
                    return Some(moves);
                }
                let mut next = robots.clone();
                next[robot] = cell;
                if may_stop && seen.insert(key(next.clone())) {
                    queue.push_back((next, moves));
                }
            }
        }
    }
    None
}

fn main() {
    let mistake = Mistake::from_args(MISTAKES, SLIPS);
    let text = letters::read_stdin();
    if mistake.problem == "169199" {
        let board = Letters::parse(&text);
        let cap = if mistake.is("cap-of-twenty") { 20 } else { usize::MAX };
        let none = if mistake.is("zero-if-unreachable") { 0 } else { -1 };
        return println!(
            "{}",
            solve(&board, vec![board.find(b'R')], board.find(b'G'), cap, &mistake)
                .map_or(none, |moves| moves as i64)
        );
    }
    let (numbers, letters) = letters::split(&text, 4);
    let swap = usize::from(mistake.is("height-before-width"));
    let board = Letters::new(&letters, numbers[2 - swap], numbers[1 + swap]);
    let robots = b"1234"[..numbers[0]].iter().map(|&robot| board.find(robot)).collect();
    println!(
        "{}",
        solve(&board, robots, board.find(b'X'), mistake.cap(numbers[3]), &mistake)
            .map_or("NO SOLUTION".into(), |moves| moves.to_string())
    );
}
