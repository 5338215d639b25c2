//! Shortest path
//!
//! - url: https://judge.yosupo.jp/problem/shortest_path
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate shortest_path
//! - reference: graphs solve shortest_path
//! - checker: graphs check shortest_path
//!
//! No weight is negative, so Dijkstra: O(N + M log C).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, m, start, goal): (usize, usize, usize, usize) = input.read();
    let graph = Graph::directed(n, (0..m).map(|_| input.read::<(u32, u32, u32)>()));
    let paths = dijkstra_by(&graph, [start], u64::from);
    let (Some(length), Some(path)) = (paths.distance(goal), paths.to(goal)) else {
        return out.line(-1);
    };
    out.line((length, path.len() - 1));
    for edge in path.windows(2) {
        out.line((edge[0], edge[1]));
    }
}
