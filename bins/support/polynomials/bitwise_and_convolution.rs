//! A convolution by the AND of the indices.

use crate::kit::{Lines, Problem, Tokens};
use crate::pairings::{audit_by_transform, by_definition, mix_each_bit, read_by_mask, write_by_mask};

pub fn problem() -> Problem {
    Problem::new(write_by_mask, solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    out.row(by_definition(read_by_mask(input), 0, |i, j| i & j));
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    audit_by_transform(read_by_mask(input), claim, add_supersets);
}

fn add_supersets(values: &mut [i64]) {
    mix_each_bit(values, |low, high| (low + high, high));
}
