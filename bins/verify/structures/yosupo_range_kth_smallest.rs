//! K-th smallest in a range
//!
//! - url: https://judge.yosupo.jp/problem/range_kth_smallest
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate range_kth_smallest
//! - reference: structures solve range_kth_smallest
//!
//! A wavelet matrix: O((N + Q) log N).

use ricochet::algo::WaveletMatrix;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let values = WaveletMatrix::new(input.vec::<u32>(n));
    for (start, end, k) in input.vec::<(usize, usize, usize)>(queries) {
        out.line(values.kth(start..end, k));
    }
}
