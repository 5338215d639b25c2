//! Stirling numbers of the first kind
//!
//! - url: https://judge.yosupo.jp/problem/stirling_number_of_the_first_kind
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate stirling_number_of_the_first_kind
//! - reference: numbers solve stirling_number_of_the_first_kind
//!
//! The second half of the product is the first one, shifted: O(N log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let numbers: Vec<M> = stirling_first_kind(input.read());
    out.line(numbers);
}
