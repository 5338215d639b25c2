//! Vertex add, subtree sum
//!
//! - url: https://judge.yosupo.jp/problem/vertex_add_subtree_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate vertex_add_subtree_sum
//! - reference: trees solve vertex_add_subtree_sum
//!
//! A subtree is one range of the tour, and a Fenwick tree sums it: O(N + Q log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let values: Vec<u64> = input.vec(n);
    let tree = Tree::new(n, 0, (1..n).map(|child| (child, input.read::<usize>())));
    let mut sums = Fenwick::new(tree.order().iter().map(|&vertex| values[vertex]));
    for _ in 0..queries {
        let (kind, vertex): (u8, usize) = input.read();
        if kind == 0 {
            sums.add(tree.position_of(vertex), input.read());
        } else {
            out.line(sums.sum(tree.subtree(vertex)));
        }
    }
}
