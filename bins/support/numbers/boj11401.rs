//! One binomial.

use crate::binomials::{by_triangle, is_binomial};
use crate::kit::{Lines, Problem, Source, Tokens};

const PRIME: i64 = 1_000_000_007;

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 4_000_000);
    let k = if source.is_largest() { n / 2 } else { source.random.range(0..=n) };
    source.out.line((n, k));
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    out.line(by_triangle(input.size(), input.size(), PRIME));
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let ([n, k], found) = (input.sizes(), claim.below(PRIME as usize) as i64);
    claim.require(is_binomial(found, n, k, PRIME), "the binomial is wrong");
}
