//! Lining up (줄 세우기)
//!
//! - url: https://acmicpc.net/problem/2252
//! - time: 2 s
//! - memory: 128 MB
//! - generator: graphs generate boj2252
//! - reference: graphs solve boj2252
//! - checker: graphs check boj2252
//!
//! Any topological order: O(N + M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let before = Graph::directed(n, input.vec::<(Usize1, Usize1)>(m));
    let order = topological_order(&before).unwrap_or_else(|| input.fail("the pairs form a cycle"));
    out.list(order.iter().map(|student| student + 1), " ");
}
