//! Vertex set, path composite
//!
//! - url: https://judge.yosupo.jp/problem/vertex_set_path_composite
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate vertex_set_path_composite
//! - reference: trees solve vertex_set_path_composite
//!
//! Segment trees over the heavy-light order, one for each direction: O(N + Q log² N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let values: Vec<(M, M)> = input.vec(n);
    let tree = Tree::new(n, 0, input.vec::<(u32, u32)>(n - 1));
    let mut maps =
        PathTree::new(&tree, values, (M::new(1), M::new(0)), |(a, b), (c, d)| (c * a, c * b + d));
    for _ in 0..queries {
        let (kind, vertex): (u8, usize) = input.read();
        if kind == 0 {
            maps.set(vertex, input.read());
        } else {
            let (a, b) = maps.query(vertex, input.read());
            out.line(a * input.read::<M>() + b);
        }
    }
}
