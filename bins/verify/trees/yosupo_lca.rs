//! Lowest common ancestor
//!
//! - url: https://judge.yosupo.jp/problem/lca
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate lca
//! - reference: trees solve lca
//!
//! The earliest parent between two positions of the tour: O(N + Q).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let tree = Tree::new(n, 0, (1..n).map(|child| (child, input.read::<usize>())));
    let pairs = (0..queries).map(|_| input.read::<(usize, usize)>());
    out.list(Vec::from_iter(pairs.map(|(a, b)| tree.lca(a, b) as u32)), "\n");
}
