//! The suffix array.

use crate::kit::{all_differ, Lines, Problem, Tokens};
use crate::words::write_word;

pub fn problem() -> Problem {
    Problem::new(write_word, solve).with_audit(audit)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let text = input.word();
    let mut starts: Vec<usize> = (0..text.len()).collect();
    starts.sort_by_key(|&start| &text[start..]);
    out.row(starts);
}

/// An order is the sorted one if it sorts by the first letter, and then by the rest's own place in it.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let text = input.word().as_bytes();
    let starts: Vec<usize> = text.iter().map(|_| claim.below(text.len())).collect();
    claim.require(all_differ(starts.iter()), "a suffix is there twice");
    let mut places = vec![0; text.len() + 1];
    for (place, &start) in (1..).zip(&starts) {
        places[start] = place;
    }
    let key = |start: usize| (text[start], places[start + 1]);
    claim.require(starts.windows(2).all(|two| key(two[0]) < key(two[1])), "the order is wrong");
}
