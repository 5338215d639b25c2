//! The sum of Euler's totient up to a bound.

use crate::bounds::write_bound;
use crate::kit::{Lines, Problem, Tokens, P};

const LIMIT: i64 = 10_000_000_000;
/// The published value of φ(1) + … + φ(10¹⁰).
const SUM_AT_LIMIT: i128 = 30_396_355_092_886_216_366;

pub fn problem() -> Problem {
    Problem::new(|source| write_bound(source, LIMIT), solve).with_audit(audit)
}

/// The totients of a number's divisors add up to that number.
fn by_sieve(n: usize) -> i64 {
    let mut totients: Vec<i64> = (0..=n as i64).collect();
    for divisor in 1..=n / 2 {
        for multiple in (2 * divisor..=n).step_by(divisor) {
            totients[multiple] -= totients[divisor];
        }
    }
    totients.iter().sum::<i64>() % P
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    out.line(by_sieve(input.size()));
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (n, found) = (input.number(), claim.number());
    let expected = if n == LIMIT { (SUM_AT_LIMIT % P as i128) as i64 } else { by_sieve(n as usize) };
    claim.require(found == expected, &format!("expected {expected}, found {found}"));
}
