//! Sums of ranges, with ranges changed (구간 합 구하기 2)
//!
//! - url: https://acmicpc.net/problem/10999
//! - time: 2 s
//! - memory: 256 MB
//! - generator: structures generate boj10999
//! - reference: structures solve boj10999
//!
//! A lazy tree, in 128 bits since only the answers are sure to fit 64: O(N + (M + K) log N).

use ricochet::algo::LazyTree;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, changes, questions): (usize, usize, usize) = input.read();
    let mut sums = LazyTree::add_sum(input.vec::<i128>(n));
    for _ in 0..changes + questions {
        let (kind, range) = (input.read::<u8>(), input.index()..=input.index());
        if kind == 1 {
            sums.apply(range, input.read::<i128>());
        } else {
            out.line(sums.query(range));
        }
    }
}
