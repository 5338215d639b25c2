//! Find (찾기)
//!
//! - url: https://acmicpc.net/problem/1786
//! - time: 2 s
//! - memory: 256 MB
//! - generator: strings generate boj1786
//! - reference: strings solve boj1786
//!
//! Whole lines, since spaces count. Knuth-Morris-Pratt: O(n + m).

use ricochet::algo::occurrences;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let text = input.line().unwrap_or_else(|| input.fail("expected the text"));
    let pattern = input.line().unwrap_or_else(|| input.fail("expected the pattern"));
    let starts = occurrences(text.as_bytes(), pattern.as_bytes());
    out.line(starts.len());
    out.list(starts.into_iter().map(|start| start + 1), " ");
}
