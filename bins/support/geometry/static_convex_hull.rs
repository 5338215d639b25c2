//! The convex hull.

use crate::kit::{Essence, Lines, Problem, Tokens, Trial};
use crate::points::{area, distance, read_counted, write_tests, Point};
use std::collections::BTreeSet;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "1 3 0 0 1 0 0 1",
        right: &["3 0 0 1 0 0 1", "3 1 0 0 1 0 0"],
        wrong: &["3 0 0 0 1 1 0"],
    };
    Problem::new(|source| write_tests(source, 0), solve).with_check(check, trial).with_audit(audit)
}

/// By gift wrapping.
fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        let points = read_counted(input);
        let mut hull = Vec::from_iter(points.iter().max().copied());
        while let Some(&last) = hull.last() {
            let is_better = |p: Point, next: Point| (-area(last, next, p), distance(last, p)) > (0, distance(last, next));
            let next = points.iter().fold(last, |next, &p| if is_better(p, next) { p } else { next });
            if next == hull[0] {
                break;
            }
            hull.push(next);
        }
        out.line(hull.len());
        for (x, y) in hull {
            out.row([x, y]);
        }
    }
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let of_test = |test| {
        let mut corners = read_counted(claim);
        let least = (0..corners.len()).min_by_key(|&at| corners[at]);
        corners.rotate_left(least.unwrap_or(0));
        format!("in test {test} the corners {corners:?}")
    };
    (1..=input.size()).map(of_test).collect()
}

/// The corners are given points, and turn left; and a sample of the sides has no point to its right.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    for _ in 0..input.size() {
        let (points, hull) = (BTreeSet::from_iter(read_counted(input)), read_counted(claim));
        claim.require(hull.iter().all(|corner| points.contains(corner)), "a corner is no given point");
        let has_ends = hull.iter().min() == points.first() && hull.iter().max() == points.last();
        claim.require(has_ends, "the least or the greatest point is no corner");
        for at in 0..hull.len() {
            let [a, b, c] = [0, 1, 2].map(|step| hull[(at + step) % hull.len()]);
            claim.require(hull.len() < 3 || area(a, b, c) > 0, "a corner does not turn left");
            if at % (1 + hull.len() / 40) == 0 {
                claim.require(points.iter().all(|&point| area(a, b, point) >= 0), "a point is outside");
            }
        }
    }
}
