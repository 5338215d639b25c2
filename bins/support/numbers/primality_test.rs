//! Whether each number is prime.

use crate::kit::{Lines, Problem, Tokens};
use crate::primes::{is_large_prime, is_prime, write_numbers};

pub fn problem() -> Problem {
    Problem::new(|source| write_numbers(source, 100_000), solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    for _ in 0..input.size() {
        out.line(if is_prime(input.number()) { "Yes" } else { "No" });
    }
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let queries = input.size();
    for (query, n) in input.numbers(queries).into_iter().enumerate() {
        claim.sampled(query, queries, || if is_large_prime(n) { "Yes" } else { "No" });
    }
}
