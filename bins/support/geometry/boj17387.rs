//! Whether two segments meet.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::points::{self, area, Point};

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    loop {
        let ends = points::draw(source, 4, 1_000_000);
        if ends[0] != ends[1] && ends[2] != ends[3] {
            return source.out.grid(ends.chunks(2), " ");
        }
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let ends = points::read(input, 4);
    out.line(meet(ends[0], ends[1], ends[2], ends[3]) as u8);
}

/// Solves a + s(b − a) = c + t(d − c), or else compares the boxes of segments on one line.
fn meet(a: Point, b: Point, c: Point, d: Point) -> bool {
    let whole = area(a, b, d) - area(a, b, c);
    let is_within = |part: i128| (0..=whole.abs()).contains(&(part * whole.signum()));
    if whole != 0 {
        return is_within(area(a, c, d)) && is_within(-area(a, b, c));
    }
    let overlap = |a: i128, b: i128, c: i128, d: i128| a.min(b).max(c.min(d)) <= a.max(b).min(c.max(d));
    area(a, b, c) == 0 && overlap(a.0, b.0, c.0, d.0) && overlap(a.1, b.1, c.1, d.1)
}
