//! Matching on a general graph
//!
//! - url: https://judge.yosupo.jp/problem/general_matching
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate general_matching
//! - reference: graphs solve general_matching
//! - checker: graphs check general_matching
//!
//! Edmonds' blossoms: O(NM).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let pairs = general_matching(&Graph::undirected(n, input.vec::<(u32, u32)>(m)));
    out.line(pairs.len());
    for pair in pairs {
        out.line(pair);
    }
}
