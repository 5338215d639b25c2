//! The exponential g of a series f. It starts with 1, and g′ = f′·g.

use crate::kit::field::{inverse, read_residues};
use crate::kit::{Lines, Problem, Tokens, P};
use crate::series::{slope, term_of_product, value, value_of_product, write_series};

pub fn problem() -> Problem {
    Problem::new(|source| write_series(source, 0), solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let (growth, mut g) = (slope(&input.numbers(n)), vec![1]);
    for degree in 1..n {
        g.push(term_of_product(&growth, &g, degree) * inverse(degree as i64) % P);
    }
    out.row(g);
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let n = input.size();
    let (f, g) = (input.numbers(n), read_residues(claim, n, P));
    claim.require(g[0] == 1, "the first term is not 1");
    claim.require(value(&slope(&g)) == value_of_product(&slope(&f), &g), "the derivative is wrong");
}
