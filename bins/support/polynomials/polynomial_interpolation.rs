//! The polynomial through given points.

use crate::kit::field::{inverse, read_residues};
use crate::kit::{Lines, Problem, Source, Tokens, P};
use crate::products::product;
use crate::series::{draw_terms, value_at};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 1 << 17);
    let end = source.top(P).max(n as i64);
    let (xs, ys) = (source.random.distinct(n, 0..end), draw_terms(source, n));
    source.out.line(n);
    source.out.line(xs);
    source.out.line(ys);
}

/// Newton's way: each point adds a multiple of the polynomial that is 0 at all those before it.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.size();
    let (mut f, mut vanishing) = (vec![0; n], vec![1]);
    for x in input.numbers(n) {
        let missing = (input.number() - value_at(&f, x)).rem_euclid(P);
        let scale = missing * inverse(value_at(&vanishing, x)) % P;
        for (term, added) in f.iter_mut().zip(&vanishing) {
            *term = (*term + scale * added) % P;
        }
        vanishing = product(&vanishing, &[P - x, 1], P);
    }
    out.row(f);
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let n = input.size();
    let (xs, ys, f) = (input.numbers(n), input.numbers(n), read_residues(claim, n, P));
    for at in (0..n).rev().step_by(1 + n / 40) {
        claim.require(value_at(&f, xs[at]) == ys[at], &format!("point {at} is missed"));
    }
}
