//! Assignment
//!
//! - url: https://judge.yosupo.jp/problem/assignment
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate assignment
//! - reference: graphs solve assignment
//! - checker: graphs check assignment
//!
//! The Hungarian method: O(N³).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let (cost, columns) = assignment(&input.grid::<i64>(n, n));
    out.line(cost);
    out.line(columns);
}
