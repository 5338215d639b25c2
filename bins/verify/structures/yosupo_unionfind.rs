//! Union-find
//!
//! - url: https://judge.yosupo.jp/problem/unionfind
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate unionfind
//! - reference: structures solve unionfind
//!
//! Each set is a tree under one root: O(Q α(N)).

use ricochet::algo::Dsu;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut sets = Dsu::new(n);
    for _ in 0..queries {
        let (kind, a, b): (u8, usize, usize) = input.read();
        if kind == 0 {
            sets.union(a, b);
        } else {
            out.line(sets.same(a, b) as u8);
        }
    }
}
