//! Eertree
//!
//! - url: https://judge.yosupo.jp/problem/eertree
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: strings generate eertree
//! - reference: strings solve eertree
//!
//! The palindromic tree, a letter at a time: O(N log σ).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let tree = Eertree::from_iter(input.bytes());
    out.line(tree.node_count() - 1);
    for node in 1..tree.node_count() {
        out.line((Or(tree.parent(node), -1), tree.link(node)));
    }
    out.list((1..=tree.len()).map(|len| tree.longest_suffix(len)), " ");
}
