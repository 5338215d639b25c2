//! A convolution by the greatest common divisor of the indices.

use crate::kit::{Lines, Problem, Tokens};
use crate::pairings::{audit_by_transform, by_definition, gcd, primes_up_to, read_by_number, write_by_number};

pub fn problem() -> Problem {
    Problem::new(write_by_number, solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    out.row(by_definition(read_by_number(input), 1, gcd));
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    audit_by_transform(read_by_number(input), claim, add_multiples);
}

fn add_multiples(values: &mut [i64]) { for prime in primes_up_to(values.len()) { for number in (1..=values.len() / prime).rev() { values[number - 1] += values[number * prime - 1]; } } }
