//! Binomials under any modulus
//!
//! - url: https://judge.yosupo.jp/problem/binomial_coefficient
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate binomial_coefficient
//! - reference: numbers solve binomial_coefficient
//!
//! Factorials under each prime power, joined by the Chinese remainder: O(m + T log m log n).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (count, modulus): (usize, u64) = input.read();
    let binomials = AnyBinomials::new(modulus);
    for (n, k) in input.vec(count) {
        out.line(binomials.choose(n, k));
    }
}
