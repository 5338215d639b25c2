//! Two-edge-connected components
//!
//! - url: https://judge.yosupo.jp/problem/two_edge_connected_components
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate two_edge_connected_components
//! - reference: graphs solve two_edge_connected_components
//! - checker: graphs check two_edge_connected_components
//!
//! Find the bridges, and cut there: O(N + M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let components = Cuts::new(n, input.vec::<(u32, u32)>(m)).two_edge_components();
    out.line(components.component_count());
    components.each_group(|members| out.line((members.len(), members)));
}
