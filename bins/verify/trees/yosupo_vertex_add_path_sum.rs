//! Vertex add, path sum
//!
//! - url: https://judge.yosupo.jp/problem/vertex_add_path_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate vertex_add_path_sum
//! - reference: trees solve vertex_add_path_sum
//!
//! A path is two ways up to the root, less what they share: O(N + Q log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let values: Vec<i64> = input.vec(n);
    let tree = Tree::new(n, 0, input.vec::<(u32, u32)>(n - 1));
    let mut sums = PathSums::new(&tree, values);
    for _ in 0..queries {
        let (kind, vertex): (u8, usize) = input.read();
        if kind == 0 {
            sums.add(vertex, input.read());
        } else {
            out.line(sums.sum(vertex, input.read()));
        }
    }
}
