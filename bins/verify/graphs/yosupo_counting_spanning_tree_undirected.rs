//! Counting spanning trees
//!
//! - url: https://judge.yosupo.jp/problem/counting_spanning_tree_undirected
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate counting_spanning_tree_undirected
//! - reference: graphs solve counting_spanning_tree_undirected
//!
//! Kirchhoff's theorem: O(N³ + M).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    out.line(count_spanning_trees::<M>(n, input.vec::<(u32, u32)>(m)));
}
