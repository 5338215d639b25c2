//! Time machine (타임머신)
//!
//! - url: https://acmicpc.net/problem/11657
//! - time: 1 s
//! - memory: 256 MB
//! - generator: graphs generate boj11657
//! - reference: graphs solve boj11657
//!
//! Weights may be negative, so Bellman-Ford: O(NM).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let buses = Graph::directed(n, input.vec::<(Usize1, Usize1, i64)>(m));
    let Some(paths) = bellman_ford(&buses, [0]) else { return out.line(-1) };
    for city in 1..n {
        out.line(paths.distance(city).unwrap_or(-1));
    }
}
