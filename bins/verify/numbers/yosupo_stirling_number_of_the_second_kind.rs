//! Stirling numbers of the second kind
//!
//! - url: https://judge.yosupo.jp/problem/stirling_number_of_the_second_kind
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate stirling_number_of_the_second_kind
//! - reference: numbers solve stirling_number_of_the_second_kind
//!
//! Inclusion and exclusion, as one convolution: O(N log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let numbers: Vec<M> = stirling_second_kind(input.read());
    out.line(numbers);
}
