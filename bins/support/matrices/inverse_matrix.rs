//! The inverse of a matrix.

use crate::dense::{apply, determinant, identity, Matrix};
use crate::kit::field::{arbitrary_vector, read_residues, reduce};
use crate::kit::{Lines, Problem, Source, Tokens, P};
use crate::shapes::write_square;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let n = source.small_count(1, 70, 500);
    source.out.line(n);
    write_square(source, n, P);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let mut rows: Matrix = identity(n).into_iter().map(|unit| [input.numbers(n), unit].concat()).collect();
    if reduce(&mut rows, n).0.len() < n {
        return out.line(-1);
    }
    for row in rows {
        out.row(&row[n..]);
    }
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let n = input.size();
    let matrix = input.table(n, n);
    if claim.clone().word() == "-1" {
        claim.word();
        return claim.require(determinant(matrix) == 0, "the matrix has an inverse");
    }
    let found: Matrix = (0..n).map(|_| read_residues(claim, n, P)).collect();
    let vector = arbitrary_vector(n);
    claim.require(apply(&matrix, &apply(&found, &vector)) == vector, "the product moves a vector");
}
