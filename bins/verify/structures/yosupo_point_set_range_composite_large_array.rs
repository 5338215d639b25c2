//! Point set, range composite, on a large array
//!
//! - url: https://judge.yosupo.jp/problem/point_set_range_composite_large_array
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: structures generate point_set_range_composite_large_array
//! - reference: structures solve point_set_range_composite_large_array
//!
//! A segment tree with only the leaves that were set: O(Q log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (_, queries): (usize, usize) = input.read();
    let mut maps = WideTree::new((M::new(1), M::new(0)), |(a, b), (c, d)| (c * a, c * b + d));
    for _ in 0..queries {
        let (kind, at): (u8, i64) = input.read();
        if kind == 0 {
            maps.set(at, input.read());
        } else {
            let (a, b) = maps.query(at..input.read());
            out.line(a * input.read::<M>() + b);
        }
    }
}
