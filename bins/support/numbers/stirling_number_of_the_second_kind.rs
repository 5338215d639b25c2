//! The ways to split n items into each number of groups.

use crate::bounds::write_last_index;
use crate::identities::POINT;
use crate::kit::field::read_residues;
use crate::kit::{Lines, Problem, Tokens, P};
use crate::modular::power;

pub fn problem() -> Problem {
    Problem::new(write_last_index, solve).with_audit(audit)
}

/// Each new item joins one of the groups, or starts its own.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let mut row = vec![1];
    for _ in 0..input.size() {
        row.insert(0, 0);
        for groups in 0..row.len() - 1 {
            row[groups] = (row[groups] + groups as i64 * row[groups + 1]) % P;
        }
    }
    out.row(row);
}

/// xⁿ is the sum of S(n, k)·x(x − 1)…(x − k + 1).
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let n = input.size();
    let (mut sum, mut falling) = (0, 1);
    for (ways, groups) in read_residues(claim, n + 1, P).into_iter().zip(0..) {
        sum = (sum + ways * falling) % P;
        falling = falling * (POINT - groups) % P;
    }
    claim.require(sum == power(POINT, n as i64, P), "the numbers do not add up to a power");
}
