//! Jump on a tree
//!
//! - url: https://judge.yosupo.jp/problem/jump_on_tree
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate jump_on_tree
//! - reference: trees solve jump_on_tree
//!
//! Climb by heavy paths: O(N + Q log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let tree = Tree::new(n, 0, input.vec::<(u32, u32)>(n - 1));
    for [from, to, steps] in input.vec::<[usize; 3]>(queries) {
        out.line(Or(tree.jump(from, to, steps), -1));
    }
}
