//! Factorise
//!
//! - url: https://judge.yosupo.jp/problem/factorize
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate factorize
//! - reference: numbers solve factorize
//!
//! Pollard's rho: expected O(a^¼) for each.

use ricochet::algo::factorize;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for _ in 0..input.read::<usize>() {
        let primes = factorize(input.read::<u64>());
        out.line([vec![primes.len() as u64], primes].concat());
    }
}
