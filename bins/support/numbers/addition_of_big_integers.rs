//! Sums of big integers.

use crate::kit::{Lines, Problem, Tokens};
use crate::paper::{sum, write_pairs};

pub fn problem() -> Problem {
    Problem::new(|source| write_pairs(source, true), solve)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        out.line(sum(input.word(), input.word()));
    }
}
