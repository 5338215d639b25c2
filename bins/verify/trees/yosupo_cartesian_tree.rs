//! Cartesian tree
//!
//! - url: https://judge.yosupo.jp/problem/cartesian_tree
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: trees generate cartesian_tree
//! - reference: trees solve cartesian_tree
//!
//! A stack holds the right spine: O(N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let parents = cartesian_tree(&input.vec::<u32>(n));
    out.list(parents.into_iter().enumerate().map(|(at, parent)| parent.unwrap_or(at)), " ");
}
