//! Lowest common ancestor (LCA 2)
//!
//! - url: https://acmicpc.net/problem/11438
//! - time: 1.5 s
//! - memory: 256 MB
//! - generator: trees_gen 11438
//! - reference: trees_ref 11438
//!
//! Climb by heavy paths: O(N + M log N).

use ricochet::algo::Tree;
use ricochet::io::{Reader, Usize1, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let tree = Tree::new(n, 0, input.vec::<(Usize1, Usize1)>(n - 1));
    for _ in 0..input.read::<usize>() {
        out.line::<usize>(tree.lca(input.index(), input.index()) + 1);
    }
}
