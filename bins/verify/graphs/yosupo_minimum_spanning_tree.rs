//! Minimum spanning tree
//!
//! - url: https://judge.yosupo.jp/problem/minimum_spanning_tree
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate minimum_spanning_tree
//! - reference: graphs solve minimum_spanning_tree
//! - checker: graphs check minimum_spanning_tree
//!
//! Kruskal: O(M log M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let (weight, edges) = spanning_forest(n, input.vec::<(u32, u32, u64)>(m));
    out.line(weight);
    out.line(edges);
}
