//! Z algorithm
//!
//! - url: https://judge.yosupo.jp/problem/zalgorithm
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: strings generate zalgorithm
//! - reference: strings solve zalgorithm
//!
//! Reuse the match that reaches furthest: O(N).

use ricochet::algo::z_function;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    out.line(z_function(input.bytes()));
}
