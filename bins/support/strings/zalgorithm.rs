//! The Z function.

use crate::kit::{Lines, Problem, Tokens};
use crate::words::{agreement, write_word};

pub fn problem() -> Problem {
    Problem::new(write_word, solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let text = input.word();
    out.row((0..text.len()).map(|at| agreement(text.bytes(), text[at..].bytes())));
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let text = input.word();
    for at in 0..text.len() {
        claim.sampled(at, text.len(), || agreement(text.bytes(), text[at..].bytes()));
    }
}
