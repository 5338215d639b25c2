//! Vertex add, path sum
//!
//! - url: https://judge.yosupo.jp/problem/vertex_add_path_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate vertex_add_path_sum
//! - reference: trees solve vertex_add_path_sum
//!
//! A path is a few ranges of the heavy-light order, and a Fenwick tree sums those: O(N + Q log² N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let values: Vec<u64> = input.vec(n);
    let tree = Tree::new(n, 0, input.vec::<(u32, u32)>(n - 1));
    let mut sums = Fenwick::new(tree.order().iter().map(|&vertex| values[vertex]));
    for _ in 0..queries {
        let (kind, vertex): (u8, usize) = input.read();
        if kind == 0 {
            sums.add(tree.position_of(vertex), input.read::<u64>());
        } else {
            let ranges = tree.path_ranges(vertex, input.read::<usize>());
            out.line(ranges.map(|range| sums.sum(range)).sum::<u64>());
        }
    }
}
