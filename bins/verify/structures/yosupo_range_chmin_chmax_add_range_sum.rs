//! Range chmin, chmax and add, range sum
//!
//! - url: https://judge.yosupo.jp/problem/range_chmin_chmax_add_range_sum
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: structures generate range_chmin_chmax_add_range_sum
//! - reference: structures solve range_chmin_chmax_add_range_sum
//!
//! Segment tree beats: O(N + Q log² N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut row = SegmentBeats::new(input.vec(n));
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = input.read();
        match kind {
            0 => row.cap(start..end, input.read()),
            1 => row.raise(start..end, input.read()),
            2 => row.add(start..end, input.read()),
            _ => out.line(row.sum(start..end)),
        }
    }
}
