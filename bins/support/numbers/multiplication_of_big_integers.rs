//! Products of big integers.

use crate::kit::{Lines, Problem, Tokens};
use crate::paper::{digits, read_integer, remainder, shown, write_pairs, PRIME};

pub fn problem() -> Problem {
    Problem::new(|source| write_pairs(source, true), solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        let (a, b) = (digits(input.word()), digits(input.word()));
        let mut sums = vec![0; a.len() + b.len()];
        for (at, x) in a.into_iter().enumerate() {
            for (sum, y) in sums[at..].iter_mut().zip(&b) {
                *sum += x * y;
            }
        }
        out.line(shown(&sums));
    }
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    for _ in 0..input.size() {
        let expected = remainder(input.word()) * remainder(input.word()) % PRIME;
        let found = remainder(read_integer(claim));
        claim.require(found == expected, "a product has the wrong remainder");
    }
}
