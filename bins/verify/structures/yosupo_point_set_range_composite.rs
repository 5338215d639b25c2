//! Point set, range composite
//!
//! - url: https://judge.yosupo.jp/problem/point_set_range_composite
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate point_set_range_composite
//! - reference: structures solve point_set_range_composite
//!
//! Two affine maps in a row are one affine map, so a segment tree holds them: O(N + Q log N).

use ricochet::algo::{Mod, SegmentTree};
use ricochet::io::{Reader, Writer};

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let identity = (M::new(1), M::new(0));
    let mut maps =
        SegmentTree::new(input.vec::<(M, M)>(n), identity, |(a, b), (c, d)| (a * c, b * c + d));
    for _ in 0..queries {
        let (kind, at): (u8, usize) = input.read();
        if kind == 0 {
            maps.set(at, input.read::<(M, M)>());
        } else {
            let (end, x): (usize, M) = input.read();
            let (a, b) = maps.query(at..end);
            out.line(a * x + b);
        }
    }
}
