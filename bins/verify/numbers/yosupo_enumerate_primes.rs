//! Enumerate primes
//!
//! - url: https://judge.yosupo.jp/problem/enumerate_primes
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate enumerate_primes
//! - reference: numbers solve enumerate_primes
//!
//! A segmented sieve, so that the primes are never all held: O(N log log N).

use ricochet::algo::primes_in;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (max, step, first): (u64, usize, usize) = input.read();
    let (mut count, mut chosen) = (0, Vec::new());
    for prime in primes_in(0..=max) {
        if count == first + chosen.len() * step {
            chosen.push(prime);
        }
        count += 1;
    }
    out.line((count, chosen.len()));
    out.line(chosen);
}
