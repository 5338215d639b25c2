//! Partition function
//!
//! - url: https://judge.yosupo.jp/problem/partition_function
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate partition_function
//! - reference: numbers solve partition_function
//!
//! The inverse of Euler's pentagonal series: O(N log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let numbers: Vec<M> = partition_numbers(input.read());
    out.line(numbers);
}
