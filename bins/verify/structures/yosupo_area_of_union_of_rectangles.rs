//! Area of a union of rectangles
//!
//! - url: https://judge.yosupo.jp/problem/area_of_union_of_rectangles
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate area_of_union_of_rectangles
//! - reference: structures solve area_of_union_of_rectangles
//!
//! Sweep from left to right, and keep the covered length in a tree: O(N log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    out.line(rectangle_union_area(&input.vec::<(Point, Point)>(n)));
}
