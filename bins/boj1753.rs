//! Shortest paths (최단경로)
//!
//! - url: https://acmicpc.net/problem/1753
//! - time: 1 s
//! - memory: 256 MB
//! - generator: graphs generate boj1753
//! - reference: graphs solve boj1753
//!
//! No weight is negative, so Dijkstra: O(V + E log C).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m, Usize1(start)): (usize, usize, Usize1) = input.read();
    let roads = Graph::directed(n, input.vec::<(Usize1, Usize1, u32)>(m));
    let paths = dijkstra(&roads, [start]);
    for vertex in 0..n {
        out.line(Or(paths.distance(vertex), "INF"));
    }
}
