//! A convolution over the ways to split a set in two.

use crate::kit::{Lines, Problem, Tokens, P};
use crate::pairings::{read_by_mask, write_by_mask, Pair};

pub fn problem() -> Problem {
    Problem::new(write_by_mask, solve).with_audit(audit)
}

fn sum_over_splits([a, b]: &Pair, set: usize) -> i64 {
    let (mut sum, mut part) = (a[0] * b[set] % P, set);
    while part > 0 {
        sum = (sum + a[part] * b[set - part]) % P;
        part = (part - 1) & set;
    }
    sum
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let pair = read_by_mask(input);
    out.row((0..pair[0].len()).map(|set| sum_over_splits(&pair, set)));
}

/// The sample holds the whole set and a spread of the others.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let pair = read_by_mask(input);
    let sets = pair[0].len();
    for set in 0..sets {
        let found = claim.below(P as usize) as i64;
        if (sets - 1 - set) % (1 + sets / 1000) == 0 {
            claim.require(found == sum_over_splits(&pair, set), &format!("set {set} is wrong"));
        }
    }
}
