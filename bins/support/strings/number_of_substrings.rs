//! How many different substrings there are.

use crate::kit::{Lines, Problem, Tokens};
use crate::words::write_word;
use std::collections::HashSet;

pub fn problem() -> Problem {
    Problem::new(write_word, solve)
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let text = input.word().as_bytes();
    let substrings = (1..=text.len()).flat_map(|length| text.windows(length));
    out.line(substrings.collect::<HashSet<_>>().len());
}
