//! Mode of a range
//!
//! - url: https://judge.yosupo.jp/problem/static_range_mode_query
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate static_range_mode_query
//! - reference: structures solve static_range_mode_query
//! - checker: structures check static_range_mode_query
//!
//! The modes of all runs of blocks, and a look at each value of the two ends: O((N + Q) √N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let modes = RangeMode::new(input.vec::<u32>(n));
    for (start, end) in input.vec::<(usize, usize)>(queries) {
        out.line(modes.query(start..end).unwrap());
    }
}
