//! Biconnected components
//!
//! - url: https://judge.yosupo.jp/problem/biconnected_components
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate biconnected_components
//! - reference: graphs solve biconnected_components
//! - checker: graphs check biconnected_components
//!
//! A new block starts below each vertex that its subtree cannot climb past: O(N + M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let cuts = Cuts::new(n, input.vec::<(u32, u32)>(m));
    out.line(cuts.block_count());
    cuts.each_block(|block| out.line((block.len(), block)));
}
