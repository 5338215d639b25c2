//! Bipartite matching
//!
//! - url: https://judge.yosupo.jp/problem/bipartitematching
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate bipartitematching
//! - reference: graphs solve bipartitematching
//! - checker: graphs check bipartitematching
//!
//! Push-relabel, which long augmenting paths do not slow.

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (lefts, rights, m): (usize, usize, usize) = input.read();
    let pairs = bipartite_matching(lefts, rights, input.vec::<(u32, u32)>(m));
    out.line(pairs.len());
    for pair in pairs {
        out.line(pair);
    }
}
