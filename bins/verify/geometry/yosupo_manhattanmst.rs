//! Manhattan minimum spanning tree
//!
//! - url: https://judge.yosupo.jp/problem/manhattanmst
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: geometry generate manhattanmst
//! - reference: geometry solve manhattanmst
//! - checker: geometry check manhattanmst
//!
//! Only a point's nearest neighbour in each octant can be joined to it: O(N log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let (total, edges) = manhattan_mst(&input.vec::<Point>(n));
    out.line(total);
    for edge in edges {
        out.line(edge);
    }
}
