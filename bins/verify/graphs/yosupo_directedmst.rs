//! Directed minimum spanning tree
//!
//! - url: https://judge.yosupo.jp/problem/directedmst
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate directedmst
//! - reference: graphs solve directedmst
//! - checker: graphs check directedmst
//!
//! Cycles of cheapest entering edges are contracted: O(N + M log M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m, root): (usize, usize, usize) = input.read();
    let edges: Vec<(usize, usize, u64)> = input.vec(m);
    let (weight, chosen) = arborescence(n, root, &edges).unwrap();
    let mut parents = vec![root; n];
    for (from, to, _) in chosen.into_iter().map(|edge| edges[edge]) {
        parents[to] = from;
    }
    out.line(weight);
    out.line(parents);
}
