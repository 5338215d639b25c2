//! Bernoulli numbers
//!
//! - url: https://judge.yosupo.jp/problem/bernoulli_number
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate bernoulli_number
//! - reference: numbers solve bernoulli_number
//!
//! The inverse of the series (eˣ − 1) / x: O(N log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let numbers: Vec<M> = bernoulli_numbers(input.read());
    out.line(numbers);
}
