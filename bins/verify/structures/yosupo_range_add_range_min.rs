//! Range add, range minimum
//!
//! - url: https://judge.yosupo.jp/problem/range_add_range_min
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate range_add_range_min
//! - reference: structures solve range_add_range_min
//!
//! A lazy tree: O(N + Q log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut row = LazyTree::add_min(input.vec::<i64>(n));
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = input.read();
        if kind == 0 {
            row.apply(start..end, input.read());
        } else {
            out.line(row.query(start..end));
        }
    }
}
