//! The coefficients of f(x + c).

use crate::kit::field::{read_residues, write_rows};
use crate::kit::{Lines, Problem, Source, Tokens, P};
use crate::products::product;
use crate::series::{value, value_at, POINT};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (n, top) = (source.count(1, 1 << 19), source.top(P - 1));
    source.out.line((n, source.random.range(0..=top)));
    write_rows(source, &[n], P);
}

/// Horner's rule, with x + c for x.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let (n, c) = (input.size(), input.number());
    let mut shifted = vec![0];
    for term in input.numbers(n).into_iter().rev() {
        shifted = product(&shifted, &[c, 1], P);
        shifted[0] = (shifted[0] + term) % P;
    }
    out.row(&shifted[..n]);
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (n, c) = (input.size(), input.number());
    let expected = value_at(&input.numbers(n), POINT + c);
    let found = value(&read_residues(claim, n, P));
    claim.require(found == expected, "the polynomial has another value at a point");
}
