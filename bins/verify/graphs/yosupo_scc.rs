//! Strongly connected components
//!
//! - url: https://judge.yosupo.jp/problem/scc
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate scc
//! - reference: graphs solve scc
//! - checker: graphs check scc
//!
//! One depth-first search finds them, already in topological order: O(N + M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let graph = Graph::directed(n, (0..m).map(|_| input.read::<(u32, u32)>()));
    let components = strong_components(&graph);
    out.line(components.component_count());
    components.each_group(|members| out.line((members.len(), members)));
}
