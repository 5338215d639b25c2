//! The two points that are furthest apart.

use crate::kit::{Lines, Problem, Tokens, Trial};
use crate::pairs::{check, claimed_distance};
use crate::points::{distance, read_counted, write_tests};

/// How many pairs an audit measures.
const AUDITED_PAIRS: usize = 20_000_000;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "2 4 0 0 1 0 1 1 0 1 2 5 5 5 5",
        right: &["0 2 0 1", "3 1 1 0"],
        wrong: &["0 1 0 1", "0 2 1 1"],
    };
    Problem::new(|source| write_tests(source, 2), solve).with_check(check, trial).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        let points = read_counted(input);
        let pairs = (0..points.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
        out.row(pairs.max_by_key(|&[a, b]| distance(points[a], points[b])).unwrap());
    }
}

/// A point of a further pair is further from some corner of the bounding box too. Few points are,
/// unless they lie near a circle; then only a sample of them is measured against the others.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    for _ in 0..input.size() {
        let mut points = read_counted(input);
        let greatest = claimed_distance(&points, claim);
        let (xs, ys) = (points.iter().map(|point| point.0), points.iter().map(|point| point.1));
        let (left, right) = (xs.clone().min().unwrap(), xs.max().unwrap());
        let (down, up) = (ys.clone().min().unwrap(), ys.max().unwrap());
        let corners = [(left, down), (left, up), (right, down), (right, up)];
        points.retain(|&point| corners.iter().any(|&corner| distance(point, corner) > greatest));
        for &point in points.iter().step_by(1 + points.len().pow(2) / AUDITED_PAIRS) {
            let is_near = points.iter().all(|&other| distance(point, other) <= greatest);
            claim.require(is_near, "two other points are further apart");
        }
    }
}
