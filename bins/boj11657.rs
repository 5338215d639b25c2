//! Time machine (타임머신)
//!
//! - url: https://acmicpc.net/problem/11657
//! - time: 1 s
//! - memory: 256 MB
//! - generator: graphs_gen 11657
//! - reference: graphs_ref 11657
//!
//! Weights may be negative, so Bellman-Ford: O(NM).

use ricochet::algo::{bellman_ford, Graph};
use ricochet::io::{Reader, Usize1};

fn main() {
    let mut input = Reader::stdin();
    let (n, m): (usize, usize) = input.read();
    let buses = Graph::directed(n, input.vec::<(Usize1, Usize1, i64)>(m));
    let Some(paths) = bellman_ford(&buses, [0]) else { return println!("-1") };
    for city in 1..n {
        println!("{}", paths.distance(city).unwrap_or(-1));
    }
}
