//! Cycle detection, directed
//!
//! - url: https://judge.yosupo.jp/problem/cycle_detection
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate cycle_detection
//! - reference: graphs solve cycle_detection
//! - checker: graphs check cycle_detection
//!
//! A depth-first search meets its own path: O(N + M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let Some(cycle) = directed_cycle(n, input.vec::<(u32, u32)>(m)) else { return out.line(-1) };
    out.line(cycle.edges.len());
    out.list(cycle.edges, "\n");
}
