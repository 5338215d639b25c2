//! The inverse g of a series f.

use crate::kit::field::{inverse, read_residues};
use crate::kit::{Lines, Problem, Source, Tokens, P};
use crate::series::{term_of_product, value_of_product, write_series};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let top = source.top(P - 1);
    let first = source.random.range(1..=top);
    write_series(source, first);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let f = input.numbers(n);
    let mut g = vec![inverse(f[0])];
    for degree in 1..n {
        g.push((P - term_of_product(&f, &g, degree)) * g[0] % P);
    }
    out.row(g);
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let n = input.size();
    let (f, g) = (input.numbers(n), read_residues(claim, n, P));
    claim.require(value_of_product(&f, &g) == 1, "the product is not 1");
}
