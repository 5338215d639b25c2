//! Dominator tree
//!
//! - url: https://judge.yosupo.jp/problem/dominatortree
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate dominatortree
//! - reference: graphs solve dominatortree
//!
//! Lengauer and Tarjan: O((N + M) log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m, root): (usize, usize, usize) = input.read();
    let mut parents = dominators(&Graph::directed(n, input.vec::<(u32, u32)>(m)), root);
    parents[root] = Some(root);
    out.list(parents.into_iter().map(|parent| Or(parent, -1)), " ");
}
