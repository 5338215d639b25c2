//! Add lines, get the minimum
//!
//! - url: https://judge.yosupo.jp/problem/line_add_get_min
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate line_add_get_min
//! - reference: structures solve line_add_get_min
//!
//! A Li Chao tree over every x that may be asked: O((N + Q) log X).

use ricochet::algo::LiChao;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut lines = LiChao::lowest(-1_000_000_000..=1_000_000_000);
    for (slope, intercept) in input.vec::<(i64, i64)>(n) {
        lines.add_line(slope, intercept);
    }
    for _ in 0..queries {
        let (kind, first): (u8, i64) = input.read();
        if kind == 0 {
            lines.add_line(first, input.read::<i64>());
        } else {
            out.line(lines.best_at(first).unwrap());
        }
    }
}
