//! Floyd (플로이드)
//!
//! - url: https://acmicpc.net/problem/11404
//! - time: 1 s
//! - memory: 256 MB
//! - generator: graphs generate boj11404
//! - reference: graphs solve boj11404
//!
//! All pairs, and few cities, so Floyd-Warshall: O(n³ + m).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let buses = Graph::directed(n, input.vec::<(Usize1, Usize1, i32)>(m));
    for row in floyd_warshall(&buses).unwrap() {
        out.list(row.iter().map(|cost| cost.unwrap_or(0)), " ");
    }
}
