//! How many primes there are up to a bound.

use crate::bounds::write_bound;
use crate::kit::{Lines, Problem, Tokens};

const LIMIT: i64 = 100_000_000_000;
/// The published value of π(10¹¹).
const COUNT_AT_LIMIT: usize = 4_118_054_813;

pub fn problem() -> Problem {
    Problem::new(|source| write_bound(source, LIMIT), solve).with_audit(audit)
}

fn by_sieve(n: usize) -> usize {
    let (mut is_composite, mut count) = (vec![false; n + 1], 0);
    for number in 2..=n {
        if !is_composite[number] {
            count += 1;
            for multiple in (number..=n).step_by(number) {
                is_composite[multiple] = true;
            }
        }
    }
    count
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    out.line(by_sieve(input.size()));
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (n, found) = (input.number(), claim.size());
    let expected = if n == LIMIT { COUNT_AT_LIMIT } else { by_sieve(n as usize) };
    claim.require(found == expected, &format!("expected {expected}, found {found}"));
}
