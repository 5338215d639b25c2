//! The determinant.

use crate::kit::field::{reduce, write_rows};
use crate::kit::{Lines, Problem, Source, Tokens, P};

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 500);
    source.out.line(n);
    write_rows(source, &vec![n; n], P);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let (pivots, product) = reduce(&mut input.table(n, n), n);
    out.line(if pivots.len() == n { product } else { 0 });
}
