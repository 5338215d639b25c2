//! Range affine, point get
//!
//! - url: https://judge.yosupo.jp/problem/range_affine_point_get
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate range_affine_point_get
//! - reference: structures solve range_affine_point_get
//!
//! A lazy tree that has nothing to combine: O(N + Q log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut row = LazyTree::with_updates(
        input.vec::<M>(n),
        (M::new(1), M::new(0)),
        |(b, c), value, _| b * value + c,
        |(b, c), (old_b, old_c)| (b * old_b, b * old_c + c),
    );
    for _ in 0..queries {
        let (kind, at): (u8, usize) = input.read();
        if kind == 0 {
            row.apply(at..input.read(), input.read());
        } else {
            out.line(row.get(at));
        }
    }
}
