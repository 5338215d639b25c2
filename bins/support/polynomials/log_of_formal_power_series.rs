//! The logarithm g of a series f. It starts with 0, and f′ = f·g′.

use crate::kit::field::{inverse, read_residues};
use crate::kit::{Lines, Problem, Tokens, P};
use crate::series::{slope, term_of_product, value, value_of_product, write_series};

pub fn problem() -> Problem {
    Problem::new(|source| write_series(source, 1), solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let f = input.numbers(n);
    let (mut g, mut slope_of_g) = (vec![0], vec![0]);
    for (degree, wanted) in slope(&f).into_iter().enumerate().skip(1) {
        let missing = (wanted - term_of_product(&f, &slope_of_g, degree)).rem_euclid(P);
        slope_of_g.push(missing);
        g.push(missing * inverse(degree as i64) % P);
    }
    out.row(g);
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let n = input.size();
    let (f, g) = (input.numbers(n), read_residues(claim, n, P));
    claim.require(g[0] == 0, "the first term is not 0");
    claim.require(value(&slope(&f)) == value_of_product(&f, &slope(&g)), "the derivative is wrong");
}
