//! The two nearest points.

use crate::kit::{Lines, Problem, Tokens, Trial};
use crate::pairs::{check, claimed_distance};
use crate::points::{distance, read_counted, write_tests, Point};
use std::collections::BTreeMap;

pub fn problem() -> Problem {
    let trial = Trial { input: "1 3 0 0 1 0 2 0", right: &["0 1", "2 1"], wrong: &["0 2", "1 1"] };
    Problem::new(|source| write_tests(source, 2), solve).with_check(check, trial).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        let points = read_counted(input);
        let pairs = (0..points.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
        out.row(pairs.min_by_key(|&[a, b]| distance(points[a], points[b])).unwrap());
    }
}

/// Any nearer pair would lie in neighbouring cells of a grid whose side is the claimed distance.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    for _ in 0..input.size() {
        let points = read_counted(input);
        let least = claimed_distance(&points, claim);
        let side = (least as f64).sqrt() as i128 + 1;
        let mut cells: BTreeMap<Point, Vec<Point>> = BTreeMap::new();
        for &point in points.iter().filter(|_| least > 0) {
            let (x, y) = (point.0.div_euclid(side), point.1.div_euclid(side));
            let around = (x - 1..=x + 1).flat_map(|x| cells.range((x, y - 1)..=(x, y + 1)));
            let is_apart =
                around.flat_map(|(_, cell)| cell).all(|&other| distance(point, other) >= least);
            claim.require(is_apart, "two other points are nearer");
            cells.entry((x, y)).or_default().push(point);
        }
    }
}
