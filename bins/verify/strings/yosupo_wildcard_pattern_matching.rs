//! Wildcard pattern matching
//!
//! - url: https://judge.yosupo.jp/problem/wildcard_pattern_matching
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: strings generate wildcard_pattern_matching
//! - reference: strings solve wildcard_pattern_matching
//!
//! Three convolutions sum the squared differences at each offset: O(|S| log |S|).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (text, pattern) = (input.bytes(), input.bytes());
    let mut digits = vec![b'0'; text.len() - pattern.len() + 1];
    for offset in wildcard_occurrences(text, pattern, b'*') {
        digits[offset] = b'1';
    }
    out.text(digits);
}
