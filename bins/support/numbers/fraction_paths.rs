//! Paths in the Stern–Brocot tree.

use crate::kit::Source;

/// So many steps to the `'L'` or to the `'R'`.
pub type Run = (char, i64);

/// The lower bound p/q and the upper bound r/s of a node, as `[p, q, r, s]`.
pub type Bounds = [i64; 4];

const ROOT: Bounds = [0, 1, 1, 0];

fn after([p, q, r, s]: Bounds, (side, length): Run) -> Bounds {
    if side == 'L' {
        [p, q, r + length * p, s + length * q]
    } else {
        [p + length * r, q + length * s, r, s]
    }
}

pub fn bounds(path: &[Run]) -> Bounds {
    path.iter().copied().fold(ROOT, after)
}

pub fn fraction(path: &[Run]) -> [i64; 2] {
    let [p, q, r, s] = bounds(path);
    [p + r, q + s]
}

/// Euclid's subtractions are the steps.
pub fn path_to(mut a: i64, mut b: i64) -> Vec<Run> {
    let mut path = Vec::new();
    while a != b {
        if a < b {
            path.push(('L', (b - 1) / a));
            b = (b - 1) % a + 1;
        } else {
            path.push(('R', (a - 1) / b));
            a = (a - 1) % b + 1;
        }
    }
    path
}

/// The path's first `depth` steps, or all of them.
pub fn start(path: &[Run], mut depth: i64) -> Vec<Run> {
    let mut start = Vec::new();
    for &(side, length) in path {
        if depth > 0 {
            start.push((side, length.min(depth)));
        }
        depth -= length;
    }
    start
}

pub fn depth(path: &[Run]) -> i64 {
    path.iter().map(|run| run.1).sum()
}

/// Goes on with runs of up to `longest` steps, until one would take a part of the fraction past `top`.
pub fn extended(source: &mut Source, mut path: Vec<Run>, longest: i64, top: i64) -> Vec<Run> {
    let mut reached = bounds(&path);
    let mut side = *source.random.pick(&['L', 'R']);
    loop {
        let length = source.random.range(1..=longest);
        reached = after(reached, (side, length));
        if reached[0] + reached[2] > top || reached[1] + reached[3] > top {
            return path;
        }
        match path.last_mut() {
            Some(last) if last.0 == side => last.1 += length,
            _ => path.push((side, length)),
        }
        side = if side == 'L' { 'R' } else { 'L' };
    }
}

/// The longest run of one query. Short runs make the most turns, and long ones stall single steps.
pub fn longest_run(source: &mut Source, shape: &str, top: i64) -> i64 {
    if shape == "short-runs" {
        source.random.range(1..=2)
    } else {
        (top >> source.random.range(0..=top.ilog2())).max(1)
    }
}
