//! Dynamic tree, vertex set, path composite
//!
//! - url: https://judge.yosupo.jp/problem/dynamic_tree_vertex_set_path_composite
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate dynamic_tree_vertex_set_path_composite
//! - reference: trees solve dynamic_tree_vertex_set_path_composite
//!
//! A link-cut tree: O((N + Q) log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let then = |(a, b): (M, M), (c, d): (M, M)| (c * a, c * b + d);
    let mut forest = LinkCut::new(input.vec(n), (M::new(1), M::new(0)), then);
    for (a, b) in input.vec(n - 1) {
        forest.link(a, b);
    }
    for _ in 0..queries {
        let (kind, vertex): (u8, usize) = input.read();
        match kind {
            0 => {
                forest.cut(vertex, input.read());
                forest.link(input.read(), input.read());
            }
            1 => forest.set(vertex, input.read()),
            _ => {
                let (a, b) = forest.query(vertex, input.read()).unwrap();
                out.line(a * input.read::<M>() + b);
            }
        }
    }
}
