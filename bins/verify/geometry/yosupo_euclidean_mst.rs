//! Euclidean minimum spanning tree
//!
//! - url: https://judge.yosupo.jp/problem/euclidean_mst
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: geometry generate euclidean_mst
//! - reference: geometry solve euclidean_mst
//! - checker: geometry check euclidean_mst
//!
//! The tree is among the edges of a Delaunay triangulation: O(N log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let (_, edges) = euclidean_mst(&input.vec::<Point>(n));
    for edge in edges {
        out.line(edge);
    }
}
