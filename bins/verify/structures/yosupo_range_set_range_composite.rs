//! Range set, range composite
//!
//! - url: https://judge.yosupo.jp/problem/range_set_range_composite
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate range_set_range_composite
//! - reference: structures solve range_set_range_composite
//!
//! A segment tree whose filled nodes hold powers of one map: O(N + Q log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let then = |(a, b): (M, M), (c, d): (M, M)| (c * a, c * b + d);
    let mut maps = AssignTree::new(input.vec(n), (M::new(1), M::new(0)), then);
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = input.read();
        if kind == 0 {
            maps.assign(start..end, input.read());
        } else {
            let (a, b) = maps.query(start..end);
            out.line(a * input.read::<M>() + b);
        }
    }
}
