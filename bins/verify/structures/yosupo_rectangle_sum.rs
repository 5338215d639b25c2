//! Rectangle sum
//!
//! - url: https://judge.yosupo.jp/problem/rectangle_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate rectangle_sum
//! - reference: structures solve rectangle_sum
//!
//! Prefix sums over the positions of a range tree: O((N + Q) log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let points: Vec<(u32, u32, u64)> = input.vec(n);
    let tree = RangeTree::new(points.iter().map(|&(x, y, _)| (x, y)));
    let weights = PrefixSums::new(tree.order().into_iter().map(|point| points[point].2));
    for [left, bottom, right, top] in input.vec::<[u32; 4]>(queries) {
        out.line(
            tree.ranges(left..right, bottom..top).map(|range| weights.sum(range)).sum::<u64>(),
        );
    }
}
