//! Enumerate cliques
//!
//! - url: https://judge.yosupo.jp/problem/enumerate_cliques
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate enumerate_cliques
//! - reference: graphs solve enumerate_cliques
//!
//! Each edge points to its end of greater degree, so there are O(N 2^√(2M)) cliques to list.

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let values: Vec<M> = input.vec(n);
    let mut total = M::new(0);
    each_clique(&Graph::directed(n, input.vec::<(u32, u32)>(m)), |clique| {
        total += clique.iter().map(|&vertex| values[vertex]).product::<M>();
    });
    out.line(total);
}
