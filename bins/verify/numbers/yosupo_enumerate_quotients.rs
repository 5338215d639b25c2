//! Enumerate quotients
//!
//! - url: https://judge.yosupo.jp/problem/enumerate_quotients
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: numbers generate enumerate_quotients
//! - reference: numbers solve enumerate_quotients
//!
//! Each value comes from one range of divisors: O(√N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let falling = quotients(input.read()).map(|(value, _)| value);
    out.line(falling.len());
    out.list(falling.rev(), " ");
}
