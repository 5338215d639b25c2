//! Inversions in a range
//!
//! - url: https://judge.yosupo.jp/problem/static_range_inversions_query
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate static_range_inversions_query
//! - reference: structures solve static_range_inversions_query
//!
//! Mo's order, with its steps answered in one sweep: O(N √Q).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let values: Vec<u32> = input.vec(n);
    let ranges = input.vec::<(usize, usize)>(queries).into_iter().map(|(start, end)| start..end);
    for count in range_inversions(&values, ranges) {
        out.line(count);
    }
}
