//! Dynamic sequence, range affine, range sum
//!
//! - url: https://judge.yosupo.jp/problem/dynamic_sequence_range_affine_range_sum
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: structures generate dynamic_sequence_range_affine_range_sum
//! - reference: structures solve dynamic_sequence_range_affine_range_sum
//!
//! A splay tree with lazy updates: O(N + Q log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut row = SplayTree::new(
        input.vec::<M>(n),
        M::new(0),
        |left, right| left + right,
        |(b, c): (M, M), sum, len| b * sum + c * len,
        |(b, c), (old_b, old_c)| (b * old_b, b * old_c + c),
    )
    .commutative();
    for _ in 0..queries {
        let (kind, at): (u8, usize) = input.read();
        match kind {
            0 => {
                row.insert(at, input.read());
            }
            1 => {
                row.remove(at);
            }
            2 => row.reverse(at..input.read()),
            3 => row.apply(at..input.read(), input.read()),
            _ => out.line(row.query(at..input.read())),
        }
    }
}
