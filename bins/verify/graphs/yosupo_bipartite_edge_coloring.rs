//! Edge colouring of a bipartite graph
//!
//! - url: https://judge.yosupo.jp/problem/bipartite_edge_coloring
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: graphs generate bipartite_edge_coloring
//! - reference: graphs solve bipartite_edge_coloring
//! - checker: graphs check bipartite_edge_coloring
//!
//! A regular graph is halved along Euler circuits, or gives up a perfect matching.

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (lefts, rights, m): (usize, usize, usize) = input.read();
    let colours = bipartite_edge_colouring(lefts, rights, input.vec::<(u32, u32)>(m));
    out.line(colours.iter().max().unwrap() + 1);
    out.list(colours, "\n");
}
