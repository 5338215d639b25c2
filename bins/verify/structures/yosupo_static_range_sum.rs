//! Static range sum
//!
//! - url: https://judge.yosupo.jp/problem/static_range_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate static_range_sum
//! - reference: structures solve static_range_sum
//!
//! Prefix sums: O(N + Q).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let sums = PrefixSums::new(input.vec::<u64>(n));
    for (start, end) in input.vec::<(usize, usize)>(queries) {
        out.line(sums.sum(start..end));
    }
}
