//! Tree diameter
//!
//! - url: https://judge.yosupo.jp/problem/tree_diameter
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate tree_diameter
//! - reference: trees solve tree_diameter
//! - checker: trees check tree_diameter
//!
//! A longest path joins the two longest ways down from some vertex: O(N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let tree = Tree::new(n, 0, input.vec::<(u32, u32, u64)>(n - 1));
    let (weight, from, to) = tree.weighted_diameter();
    let path = tree.path(from, to);
    out.line((weight, path.len()));
    out.line(path);
}
