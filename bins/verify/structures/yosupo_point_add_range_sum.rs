//! Point add, range sum
//!
//! - url: https://judge.yosupo.jp/problem/point_add_range_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate point_add_range_sum
//! - reference: structures solve point_add_range_sum
//!
//! A Fenwick tree: O(N + Q log N).

use ricochet::algo::Fenwick;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut sums = Fenwick::new(input.vec::<u64>(n));
    for _ in 0..queries {
        let (kind, at): (u8, usize) = input.read();
        if kind == 0 {
            sums.add(at, input.read::<u64>());
        } else {
            out.line(sums.sum(at..input.read::<usize>()));
        }
    }
}
