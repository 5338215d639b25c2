//! Counting primes
//!
//! - url: https://judge.yosupo.jp/problem/counting_primes
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: numbers generate counting_primes
//! - reference: numbers solve counting_primes
//!
//! A sieve on the counts at the quotients of N: O(N^¾ / log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    out.line(count_primes(input.read()));
}
