//! Sums of ranges (구간 합 구하기)
//!
//! - url: https://acmicpc.net/problem/2042
//! - time: 2 s
//! - memory: 256 MB
//! - generator: structures generate boj2042
//! - reference: structures solve boj2042
//!
//! A Fenwick tree, in 128 bits since only the answers are sure to fit 64: O(N + (M + K) log N).

use ricochet::algo::Fenwick;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, changes, questions): (usize, usize, usize) = input.read();
    let mut sums = Fenwick::new((0..n).map(|_| input.read::<i128>()));
    for _ in 0..changes + questions {
        let (kind, at) = (input.read::<u8>(), input.index());
        if kind == 1 {
            sums.set(at, input.read::<i128>());
        } else {
            out.line(sums.sum(at..=input.index()));
        }
    }
}
