//! Dynamic graph, vertex add, component sum
//!
//! - url: https://judge.yosupo.jp/problem/dynamic_graph_vertex_add_component_sum
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: graphs generate dynamic_graph_vertex_add_component_sum
//! - reference: graphs solve dynamic_graph_vertex_add_component_sum
//!
//! Offline, with a union-find that rolls back: O(N + Q log Q log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut graph = Connectivity::new(input.vec::<u64>(n));
    for _ in 0..queries {
        let (kind, vertex): (u8, usize) = input.read();
        match kind {
            0 => graph.link(vertex, input.read()),
            1 => {
                graph.cut(vertex, input.read());
            }
            2 => graph.add(vertex, input.read()),
            _ => graph.ask(vertex, vertex),
        }
    }
    for answer in graph.answers() {
        out.line(answer.sum);
    }
}
