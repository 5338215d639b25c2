//! K-th smallest in a range
//!
//! - url: https://judge.yosupo.jp/problem/range_kth_smallest
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate range_kth_smallest
//! - reference: structures solve range_kth_smallest
//!
//! All queries go down a wavelet matrix together: O((N + Q) log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, count): (usize, usize) = input.read();
    let values: Vec<u32> = input.vec(n);
    let queries =
        (0..count).map(|_| input.read::<[usize; 3]>()).map(|[start, end, k]| (start..end, k));
    for value in range_kths(&values, queries) {
        out.line(value);
    }
}
