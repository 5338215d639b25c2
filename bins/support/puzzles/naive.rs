//! The slide puzzles, one cell at a time, with no tables and no cuts.

// Each program uses only a part.
#![allow(dead_code)]

use crate::letters::{add, Cell, Letters, STEPS};
use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// The numbers of the moves on a shortest way to a goal.
fn shortest<S: Clone + Eq + Hash>(
    start: S,
    cap: usize,
    moves: usize,
    after: impl Fn(&S, usize) -> Option<S>,
    is_goal: impl Fn(&S) -> bool,
) -> Option<Vec<usize>> {
    let mut came_by = HashMap::from([(start.clone(), None)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, depth)) = queue.pop_front() {
        if is_goal(&state) {
            let steps = std::iter::successors(came_by[&state].as_ref(), |(before, _)| {
                came_by[before].as_ref()
            });
            return Some(
                steps.map(|&(_, number)| number).collect::<Vec<_>>().into_iter().rev().collect(),
            );
        }
        if depth == cap {
            continue;
        }
        for number in 0..moves {
            if let Some(next) = after(&state, number).filter(|next| !came_by.contains_key(next)) {
                came_by.insert(next.clone(), Some((state.clone(), number)));
                queue.push_back((next, depth + 1));
            }
        }
    }
    None
}

/// Red, then blue; `None` once it has dropped.
pub type Marbles = [Option<Cell>; 2];

pub fn marbles_start(board: &Letters) -> Marbles {
    [Some(board.find(b'R')), Some(board.find(b'B'))]
}

/// The marbles take turns to roll one cell, until neither can.
pub fn tilt(board: &Letters, mut marbles: Marbles, step: Cell) -> Marbles {
    let (rows, cols) = board.size();
    loop {
        let before = marbles;
        for (own, other) in [(0, 1), (1, 0)] {
            let Some(to) = marbles[own].map(|cell| add(cell, step)) else { continue };
            let is_border = to.0 == 0 || to.1 == 0 || to.0 == rows - 1 || to.1 == cols - 1;
            match board.at(to) {
                Some(b'O') => marbles[own] = None,
                None | Some(b'#') => {}
                Some(b'.') if is_border => {}
                Some(_) if marbles[other] == Some(to) => {}
                Some(_) => marbles[own] = Some(to),
            }
        }
        if marbles == before {
            return marbles;
        }
    }
}

/// A shortest winning sequence, as numbers of `STEPS`.
pub fn escape(board: &Letters, cap: usize) -> Option<Vec<usize>> {
    let after = |marbles: &Marbles, way: usize| {
        Some(tilt(board, *marbles, STEPS[way])).filter(|[_, blue]| blue.is_some())
    };
    shortest(marbles_start(board), cap, 4, after, |[red, _]| red.is_none())
}

/// The fewest slides that bring the first of `robots` to rest on `goal`.
pub fn ricochet(board: &Letters, robots: &[u8], wall: u8, goal: u8, cap: usize) -> Option<usize> {
    let mut start = [(-1, -1); 4];
    for (cell, &robot) in start.iter_mut().zip(robots) {
        *cell = board.find(robot);
    }
    let after = |&(mut cells): &[Cell; 4], number: usize| loop {
        let to = add(cells[number / 4], STEPS[number % 4]);
        if board.at(to).map_or(true, |letter| letter == wall) || cells.contains(&to) {
            return Some(cells);
        }
        cells[number / 4] = to;
    };
    shortest(start, cap, 4 * robots.len(), after, |cells| board.at(cells[0]) == Some(goal))
        .map(|moves| moves.len())
}
