//! Lowest common ancestor (LCA 2)
//!
//! - url: https://acmicpc.net/problem/11438
//! - time: 1.5 s
//! - memory: 256 MB
//! - generator: trees generate boj11438
//! - reference: trees solve boj11438
//!
//! Climb by heavy paths: O(N + M log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let tree = Tree::new(n, 0, input.vec::<(Usize1, Usize1)>(n - 1));
    for _ in 0..input.read::<usize>() {
        out.line(tree.lca(input.index(), input.index()) + 1);
    }
}
