//! Sum of floors
//!
//! - url: https://judge.yosupo.jp/problem/sum_of_floor_of_linear
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: numbers generate sum_of_floor_of_linear
//! - reference: numbers solve sum_of_floor_of_linear
//!
//! Count the lattice points under the line, as Euclid would: O(log M) for each.

use ricochet::algo::floor_sum;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for _ in 0..input.read::<usize>() {
        let (n, m, a, b): (i64, i64, i64, i64) = input.read();
        out.line(floor_sum(n, m, a, b));
    }
}
