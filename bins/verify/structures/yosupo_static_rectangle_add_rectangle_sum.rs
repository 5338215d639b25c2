//! Static rectangle add, rectangle sum
//!
//! - url: https://judge.yosupo.jp/problem/static_rectangle_add_rectangle_sum
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: structures generate static_rectangle_add_rectangle_sum
//! - reference: structures solve static_rectangle_add_rectangle_sum
//!
//! Sweep from left to right, with each rectangle as four signed quadrants: O((N + Q) log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, q): (usize, usize) = input.read();
    let rectangles: Vec<(Point, Point, M)> = input.vec(n);
    let queries: Vec<(Point, Point)> = input.vec(q);
    for sum in rectangle_overlap_sums(&rectangles, &queries) {
        out.line(sum);
    }
}
