//! Static range minimum
//!
//! - url: https://judge.yosupo.jp/problem/staticrmq
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate staticrmq
//! - reference: structures solve staticrmq
//!
//! A sparse table: O(N + Q).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let least = SparseTable::new(input.vec::<u32>(n), u32::min);
    for _ in 0..queries {
        let (start, end): (usize, usize) = input.read();
        out.line(least.query(start..end));
    }
}
