//! Floyd (플로이드)
//!
//! - url: https://acmicpc.net/problem/11404
//! - time: 1 s
//! - memory: 256 MB
//! - generator: graphs_gen 11404
//! - reference: graphs_ref 11404
//!
//! All pairs, and few cities, so Floyd-Warshall: O(n³ + m).

use ricochet::algo::{floyd_warshall, Graph};
use ricochet::io::{Reader, Usize1};

fn main() {
    let mut input = Reader::stdin();
    let (n, m): (usize, usize) = input.read();
    let buses = Graph::directed(n, input.vec::<(Usize1, Usize1, i32)>(m));
    for row in floyd_warshall(&buses).unwrap() {
        let costs: Vec<String> = row.iter().map(|cost| cost.unwrap_or(0).to_string()).collect();
        println!("{}", costs.join(" "));
    }
}
