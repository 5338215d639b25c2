//! Lowest common ancestor
//!
//! - url: https://judge.yosupo.jp/problem/lca
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate lca
//! - reference: trees solve lca
//!
//! Climb by heavy paths: O(N + Q log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let tree = Tree::new(n, 0, (1..n).map(|child| (child, input.read::<usize>())));
    for _ in 0..queries {
        let (a, b): (usize, usize) = input.read();
        out.line(tree.lca(a, b));
    }
}
