//! Predecessor problem
//!
//! - url: https://judge.yosupo.jp/problem/predecessor_problem
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: structures generate predecessor_problem
//! - reference: structures solve predecessor_problem
//!
//! A tree of words: O(N + Q log N / log 64).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (_, queries): (usize, usize) = input.read();
    let mut set = BitTree::from_flags(input.token().iter().map(|&digit| digit == b'1'));
    for _ in 0..queries {
        let (kind, item): (u8, usize) = input.read();
        match kind {
            0 => set.insert(item),
            1 => set.remove(item),
            2 => out.line(set.contains(item) as u8),
            3 => out.line(Or(set.at_least(item), -1)),
            _ => out.line(Or(set.at_most(item), -1)),
        }
    }
}
