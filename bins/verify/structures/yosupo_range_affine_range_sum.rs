//! Range affine, range sum
//!
//! - url: https://judge.yosupo.jp/problem/range_affine_range_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate range_affine_range_sum
//! - reference: structures solve range_affine_range_sum
//!
//! The map v → bv + c turns a sum of `len` values into b · sum + c · len: O(N + Q log N).

use ricochet::algo::{LazyTree, Mod};
use ricochet::io::{Reader, Writer};

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut sums = LazyTree::new(
        input.vec::<M>(n),
        M::new(0),
        (M::new(1), M::new(0)),
        |left, right| left + right,
        |(b, c), sum, len| b * sum + c * len,
        |(b, c), (old_b, old_c)| (b * old_b, b * old_c + c),
    );
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = input.read();
        if kind == 0 {
            sums.apply(start..end, input.read::<(M, M)>());
        } else {
            out.line(sums.query(start..end));
        }
    }
}
