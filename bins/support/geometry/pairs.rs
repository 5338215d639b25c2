//! The two problems whose answer is a pair of points.

use crate::kit::{Essence, Tokens};
use crate::points::{distance, read_counted, Point};

pub fn claimed_distance(points: &[Point], claim: &mut Tokens) -> i128 {
    let (a, b) = (claim.below(points.len()), claim.below(points.len()));
    claim.require(a != b, "a point is paired with itself");
    distance(points[a], points[b])
}

pub fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let tests = 1..=input.size();
    let of_test = |test| {
        format!(
            "in test {test} a squared distance of {}",
            claimed_distance(&read_counted(input), claim)
        )
    };
    tests.map(of_test).collect()
}
