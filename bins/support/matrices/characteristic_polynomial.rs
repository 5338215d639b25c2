//! The coefficients of det(xI − A).

use crate::dense::{determinant, identity, product};
use crate::kit::field::{inverse, read_residues};
use crate::kit::{Lines, Problem, Source, Tokens, P};
use crate::shapes::write_square;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let n = source.small_count(0, 25, 500);
    source.out.line(n);
    write_square(source, n, P);
}

/// Faddeev and LeVerrier's recurrence, which has no pivots and so no special cases.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let matrix = input.table(n, n);
    let (mut partial, mut terms) = (identity(n), vec![1]);
    for step in 1..=n as i64 {
        partial = product(&matrix, &partial);
        let trace = (0..n).map(|at| partial[at][at]).sum::<i64>() % P;
        let term = (P - trace) * inverse(step) % P;
        for (at, row) in partial.iter_mut().enumerate() {
            row[at] = (row[at] + term) % P;
        }
        terms.push(term);
    }
    out.row(terms.iter().rev());
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    const POINT: i64 = 271_828_183;
    let n = input.size();
    let mut matrix = input.table(n, n);
    for (at, row) in matrix.iter_mut().enumerate() {
        row[at] -= POINT;
        for value in row {
            *value = (-*value).rem_euclid(P);
        }
    }
    let found = read_residues(claim, n + 1, P).iter().rev().fold(0, |sum, term| (sum * POINT + term) % P);
    claim.require(found == determinant(matrix), "the polynomial has another value at a point");
}
