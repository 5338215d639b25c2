//! Primality test
//!
//! - url: https://judge.yosupo.jp/problem/primality_test
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: numbers generate primality_test
//! - reference: numbers solve primality_test
//!
//! Miller-Rabin, with bases that are exact in 64 bits: O(log N) for each.

use ricochet::algo::is_prime;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for _ in 0..input.read::<usize>() {
        out.line(if is_prime(input.read::<u64>()) { "Yes" } else { "No" });
    }
}
