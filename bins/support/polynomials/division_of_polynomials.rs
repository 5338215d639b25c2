//! A quotient and a remainder.

use crate::kit::field::{inverse, read_residues};
use crate::kit::{Lines, Problem, Source, Tokens, P};
use crate::products::product;
use crate::series::{draw_polynomial, value};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "halves", "short-divisor"]);
    let n = source.count(1, 500_000);
    let m = match shape {
        "halves" => n / 2 + 1,
        "short-divisor" => source.small_count(1, 3, 1000),
        _ => source.random.range(1..=(n + 2).min(500_000)),
    };
    let (mut f, g) = (draw_polynomial(source, n), draw_polynomial(source, m));
    if !source.is_largest() && m <= n && source.random.chance(0.4) {
        // A remainder that is 0, or much shorter than the divisor.
        f = product(&g, &draw_polynomial(source, n - m + 1), P);
        for term in &mut f[..source.random.range(0..=m / 2)] {
            *term = source.random.range(0..P);
        }
    }
    source.out.line((n, m));
    source.out.line(f);
    source.out.line(g);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let (mut rest, g) = (input.numbers(n), input.numbers(m));
    let mut quotient = vec![0; (n + 1).saturating_sub(m)];
    let scale = inverse(g[m - 1]);
    for degree in (0..quotient.len()).rev() {
        quotient[degree] = rest[degree + m - 1] * scale % P;
        for (term, factor) in rest[degree..].iter_mut().zip(&g) {
            *term = (*term + (P - quotient[degree]) * factor) % P;
        }
    }
    while rest.last() == Some(&0) {
        rest.pop();
    }
    out.row([quotient.len(), rest.len()]);
    out.row(quotient);
    out.row(rest);
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [n, m] = input.sizes();
    let (f, g) = (input.numbers(n), input.numbers(m));
    let lengths = [claim.below(n + 1), claim.below(m)];
    let [quotient, rest] = lengths.map(|length| read_residues(claim, length, P));
    claim.require(quotient.last() != Some(&0) && rest.last() != Some(&0), "a high zero is left");
    let found = (value(&quotient) * value(&g) + value(&rest)) % P;
    claim.require(found == value(&f), "qg + r has another value at a point");
}
