//! Enumerate palindromes
//!
//! - url: https://judge.yosupo.jp/problem/enumerate_palindromes
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: strings generate enumerate_palindromes
//! - reference: strings solve enumerate_palindromes
//!
//! Manacher: O(N).

use ricochet::algo::palindromes;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    out.line(palindromes(input.bytes()));
}
