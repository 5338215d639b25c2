//! The longest palindrome at each centre.

use crate::kit::{Lines, Problem, Tokens};
use crate::words::{agreement, write_word};

pub fn problem() -> Problem {
    Problem::new(write_word, solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let text = input.word();
    out.row((0..2 * text.len() - 1).map(|centre| longest(text, centre)));
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let text = input.word();
    let centres = 2 * text.len() - 1;
    for centre in 0..centres {
        claim.sampled(centre, centres, || longest(text, centre));
    }
}

/// The even centres are letters, and the odd ones are between two.
fn longest(text: &str, centre: usize) -> usize {
    let (left, right) = (&text[..centre - centre / 2], &text[centre / 2 + 1..]);
    2 * agreement(left.bytes().rev(), right.bytes()) + 1 - centre % 2
}
