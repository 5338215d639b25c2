//! Enumerate triangles
//!
//! - url: https://judge.yosupo.jp/problem/enumerate_triangles
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate enumerate_triangles
//! - reference: graphs solve enumerate_triangles
//!
//! Each edge points to its end of greater degree: O(N + M √M).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let values: Vec<M> = input.vec(n);
    let mut total = M::new(0);
    each_triangle(&Graph::directed(n, input.vec::<(u32, u32)>(m)), |[a, b, c]| {
        total += values[a] * values[b] * values[c];
    });
    out.line(total);
}
