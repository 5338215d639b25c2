//! Ordered set
//!
//! - url: https://judge.yosupo.jp/problem/ordered_set
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: structures generate ordered_set
//! - reference: structures solve ordered_set
//!
//! A multiset that is never given a repeat: O((N + Q) log N).

use ricochet::algo::Multiset;
use ricochet::io::{Or, Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut set = Multiset::new(input.vec::<usize>(n));
    for (kind, x) in input.vec::<(u8, usize)>(queries) {
        match kind {
            0 if set.contains(&x) => {}
            0 => set.insert(x),
            1 => _ = set.remove(&x),
            2 => out.line(Or(x.checked_sub(1).and_then(|rank| set.kth(rank)), -1)),
            3 => out.line(set.rank(&(x + 1))),
            4 => out.line(Or(set.at_most(&x), -1)),
            _ => out.line(Or(set.at_least(&x), -1)),
        }
    }
}
