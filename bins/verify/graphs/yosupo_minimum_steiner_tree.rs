//! Minimum Steiner tree
//!
//! - url: https://judge.yosupo.jp/problem/minimum_steiner_tree
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate minimum_steiner_tree
//! - reference: graphs solve minimum_steiner_tree
//! - checker: graphs check minimum_steiner_tree
//!
//! A DP over the subsets of the terminals: O(3^K N + 2^K M log C).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let edges: Vec<(u32, u32, u64)> = input.vec(m);
    let (weight, chosen) = steiner_tree(n, edges, &input.counted()).unwrap();
    out.line((weight, chosen.len()));
    out.line(chosen);
}
