//! The Lyndon factorization.

use crate::kit::{Lines, Problem, Tokens};
use crate::words::write_word;

pub fn problem() -> Problem {
    Problem::new(write_word, solve).with_audit(audit)
}

/// The last piece is the least suffix.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let text = input.word();
    let (mut cuts, mut end) = (vec![text.len()], text.len());
    while let Some(start) = (0..end).min_by_key(|&start| &text[start..end]) {
        cuts.push(start);
        end = start;
    }
    out.row(cuts.iter().rev());
}

/// Only one factorization has Lyndon words that never rise.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let text = input.word().as_bytes();
    let (mut start, mut pieces) = (claim.below(1), Vec::new());
    while start < text.len() {
        let end = claim.below(text.len() + 1);
        claim.require(start < end, "the cuts do not rise");
        pieces.push(&text[start..end]);
        start = end;
    }
    claim.require(pieces.windows(2).all(|two| two[0] >= two[1]), "a piece is less than the next");
    claim.require(pieces.into_iter().all(is_lyndon), "a piece is not less than all its suffixes");
}

fn is_lyndon(piece: &[u8]) -> bool {
    // The length of the longest proper suffix so far that is also a prefix.
    let mut border = 0;
    for &letter in &piece[1..] {
        if letter < piece[border] {
            return false;
        }
        border = if letter == piece[border] { border + 1 } else { 0 };
    }
    border == 0
}
