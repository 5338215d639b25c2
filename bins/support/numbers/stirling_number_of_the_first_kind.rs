//! The coefficients of x(x − 1)…(x − n + 1).

use crate::bounds::write_last_index;
use crate::identities::{value, POINT};
use crate::kit::field::read_residues;
use crate::kit::{Lines, Problem, Tokens, P};

pub fn problem() -> Problem {
    Problem::new(write_last_index, solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let mut row = vec![1];
    for root in 0..input.number() {
        row.insert(0, 0);
        for k in 0..row.len() - 1 {
            row[k] = (row[k] + (P - root) * row[k + 1]) % P;
        }
    }
    out.row(row);
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let n = input.size();
    let expected = (0..n as i64).fold(1, |product, root| product * (POINT - root) % P);
    let found = value(&read_residues(claim, n + 1, P));
    claim.require(found == expected, "the polynomial has another value at a point");
}
