//! The product of two matrices.

use crate::kit::field::{dot, arbitrary_vector, read_residues, write_rows};
use crate::kit::{Lines, Problem, Source, Tokens, P};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let [n, m, k] = [0; 3].map(|_| source.count(1, 1024));
    source.out.line((n, m, k));
    write_rows(source, &[vec![m; n], vec![k; m]].concat(), P);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m, k] = input.sizes();
    let (a, b) = (input.table(n, m), input.table(m, k));
    for row in a {
        out.row((0..k).map(|col| (0..m).fold(0, |sum, at| (sum + row[at] * b[at][col]) % P)));
    }
}

/// Freivalds' test: both sides do the same to one arbitrary vector.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, m, k] = input.sizes();
    let (a, b, vector) = (input.table(n, m), input.table(m, k), arbitrary_vector(k));
    let halfway: Vec<i64> = b.iter().map(|row| dot(row, &vector)).collect();
    for row in a {
        let found = read_residues(claim, k, P);
        claim.require(dot(&found, &vector) == dot(&row, &halfway), "a row is wrong");
    }
}
