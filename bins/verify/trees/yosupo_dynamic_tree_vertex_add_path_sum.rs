//! Dynamic tree, vertex add, path sum
//!
//! - url: https://judge.yosupo.jp/problem/dynamic_tree_vertex_add_path_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate dynamic_tree_vertex_add_path_sum
//! - reference: trees solve dynamic_tree_vertex_add_path_sum
//!
//! A link-cut tree: O((N + Q) log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut forest = LinkCut::new(input.vec::<u64>(n), 0, |a, b| a + b);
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
            1 => forest.set(vertex, forest.get(vertex) + input.read::<u64>()),
            _ => out.line(forest.query(vertex, input.read()).unwrap()),
        }
    }
}
