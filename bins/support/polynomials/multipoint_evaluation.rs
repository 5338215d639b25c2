//! A polynomial's values at many points.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::series::{draw_polynomial, draw_terms, value_at};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let [n, m] = [0; 2].map(|_| source.count(1, 1 << 17));
    let (f, points) = (draw_polynomial(source, n), draw_terms(source, m));
    source.out.line((n, m));
    source.out.line(f);
    source.out.line(points);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let f = input.numbers(n);
    out.row(input.numbers(m).into_iter().map(|x| value_at(&f, x)));
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, m] = input.sizes();
    let f = input.numbers(n);
    for (query, x) in input.numbers(m).into_iter().enumerate() {
        claim.sampled(query, m, || value_at(&f, x));
    }
}
