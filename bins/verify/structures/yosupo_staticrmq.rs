//! Static range minimum
//!
//! - url: https://judge.yosupo.jp/problem/staticrmq
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate staticrmq
//! - reference: structures solve staticrmq
//!
//! A sparse table: O(N log N + Q).

use ricochet::algo::SparseTable;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let least = SparseTable::new(input.vec::<u32>(n), u32::min);
    for (start, end) in input.vec::<(usize, usize)>(queries) {
        out.line(least.query(start..end));
    }
}
