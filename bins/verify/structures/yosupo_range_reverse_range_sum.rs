//! Range reverse, range sum
//!
//! - url: https://judge.yosupo.jp/problem/range_reverse_range_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate range_reverse_range_sum
//! - reference: structures solve range_reverse_range_sum
//!
//! A splay tree: O(N + Q log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut row = SplayTree::with_queries(input.vec::<u64>(n), 0, |a, b| a + b).commutative();
    for (kind, start, end) in input.vec::<(u8, usize, usize)>(queries) {
        if kind == 0 {
            row.reverse(start..end);
        } else {
            out.line(row.query(start..end));
        }
    }
}
