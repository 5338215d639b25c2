//! Dynamic tree, vertex add, subtree sum
//!
//! - url: https://judge.yosupo.jp/problem/dynamic_tree_vertex_add_subtree_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate dynamic_tree_vertex_add_subtree_sum
//! - reference: trees solve dynamic_tree_vertex_add_subtree_sum
//!
//! A link-cut tree that also sums what hangs from its paths: O((N + Q) log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut forest = LinkCut::sums(input.vec::<u64>(n));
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
            _ => out.line(forest.subtree_sum(input.read(), vertex).unwrap()),
        }
    }
}
