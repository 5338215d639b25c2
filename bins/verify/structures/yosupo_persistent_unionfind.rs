//! Persistent union-find
//!
//! - url: https://judge.yosupo.jp/problem/persistent_unionfind
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate persistent_unionfind
//! - reference: structures solve persistent_unionfind
//!
//! Each union makes a version: O(N + Q log² N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut sets = PersistentDsu::new(n);
    let mut versions = vec![0; queries + 1];
    for query in 1..=queries {
        let (kind, after, a, b): (u8, isize, usize, usize) = input.read();
        let version = versions[(after + 1) as usize];
        if kind == 0 {
            versions[query] = sets.union(version, a, b);
        } else {
            out.line(sets.same(version, a, b) as u8);
        }
    }
}
