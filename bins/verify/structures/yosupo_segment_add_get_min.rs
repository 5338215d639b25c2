//! Segment add, get minimum
//!
//! - url: https://judge.yosupo.jp/problem/segment_add_get_min
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate segment_add_get_min
//! - reference: structures solve segment_add_get_min
//!
//! A Li Chao tree over every x that may be asked: O((N + Q) log² X).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut lines = LiChao::lowest(-1_000_000_000..=1_000_000_000);
    for at in 0..n + queries {
        if at < n || input.read::<u8>() == 0 {
            let [start, end, slope, intercept]: [i64; 4] = input.read();
            lines.add_segment(slope, intercept, start..end);
        } else {
            out.line(Or(lines.best_at(input.read()), "INFINITY"));
        }
    }
}
