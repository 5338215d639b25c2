//! Union-find with potentials
//!
//! - url: https://judge.yosupo.jp/problem/unionfind_with_potential
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate unionfind_with_potential
//! - reference: structures solve unionfind_with_potential
//!
//! Each item knows how much it exceeds its parent: O(N + Q α(N)).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut unknowns = PotentialDsu::<M>::new(n);
    for _ in 0..queries {
        let (kind, to, from): (u8, usize, usize) = input.read();
        if kind == 0 {
            out.line(unknowns.relate(from, to, input.read()) as u8);
        } else {
            out.line(Or(unknowns.difference(from, to), -1));
        }
    }
}
