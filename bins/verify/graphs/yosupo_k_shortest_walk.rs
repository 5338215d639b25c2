//! K shortest walks
//!
//! - url: https://judge.yosupo.jp/problem/k_shortest_walk
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate k_shortest_walk
//! - reference: graphs solve k_shortest_walk
//!
//! Eppstein's heaps of detours: O((N + M + K) log M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let [n, m, start, goal, count]: [usize; 5] = input.read();
    let graph = Graph::directed(n, input.vec::<(u32, u32, u64)>(m));
    let mut lengths = ShortestWalks::new(&graph, start, goal);
    for _ in 0..count {
        out.line(Or(lengths.next(), -1));
    }
}
