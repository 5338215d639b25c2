//! The values of ⌊n / x⌋.

use crate::bounds::write_bound;
use crate::kit::{Lines, Problem, Tokens};

pub fn problem() -> Problem {
    Problem::new(|source| write_bound(source, 1_000_000_000_000), solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let n = input.number();
    let mut quotients = Vec::new();
    for x in (1..=n).rev() {
        if quotients.last() != Some(&(n / x)) {
            quotients.push(n / x);
        }
    }
    out.line(quotients.len());
    out.row(quotients);
}

/// The greatest x whose quotient is above q is ⌊n / (q + 1)⌋, so each value fixes the next.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (n, mut last) = (input.number(), 0);
    for _ in 0..claim.size() {
        let found = claim.number();
        claim.require(last < n && found == n / (n / (last + 1)), "a quotient is not the next one");
        last = found;
    }
    claim.require(last == n, "the quotients end too soon");
}
