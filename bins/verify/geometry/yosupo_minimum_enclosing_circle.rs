//! Minimum enclosing circle
//!
//! - url: https://judge.yosupo.jp/problem/minimum_enclosing_circle
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: geometry generate minimum_enclosing_circle
//! - reference: geometry solve minimum_enclosing_circle
//!
//! Add the points in random order, with an exact in-circle test: expected O(N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let points: Vec<Point> = input.vec(n);
    let circle = enclosing_circle(&points).unwrap();
    let digit = |&point| if circle.locate(point) == Location::Boundary { '1' } else { '0' };
    out.line(points.iter().map(digit).collect::<String>());
}
