//! Points in the order of their angles.

use crate::kit::{Lines, Problem, Tokens, Trial};
use crate::points::{self, read_counted, Point};
use std::cmp::Ordering;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "3 1 1 2 2 -1 0",
        right: &["1 1 2 2 -1 0", "2 2 1 1 -1 0"],
        wrong: &["-1 0 1 1 2 2", "1 1 1 1 -1 0"],
    };
    Problem::new(|source| points::write(source, 1, 200_000), solve).with_certificate(verify, trial)
}

/// How far round the diamond |x| + |y| = 1 the ray is, from −2 to 2, as a fraction.
fn bearing((x, y): Point) -> (i128, i128) {
    let whole = x.abs() + y.abs();
    (if y < 0 { x - whole } else { whole - x }, whole.max(1))
}

fn by_angle(&a: &Point, &b: &Point) -> Ordering {
    (bearing(a).0 * bearing(b).1).cmp(&(bearing(b).0 * bearing(a).1))
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let mut points = read_counted(input);
    points.sort_by(by_angle);
    for (x, y) in points {
        out.row([x, y]);
    }
}

fn verify(input: &mut Tokens, claim: &mut Tokens) {
    let mut given = read_counted(input);
    let listed = points::read(claim, given.len());
    let mut sorted = listed.clone();
    sorted.sort_unstable();
    given.sort_unstable();
    claim.require(sorted == given, "these are not the given points");
    claim.require(listed.windows(2).all(|two| by_angle(&two[0], &two[1]).is_le()), "the angles do not rise");
}
