//! Frequency in a range
//!
//! - url: https://judge.yosupo.jp/problem/static_range_frequency
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate static_range_frequency
//! - reference: structures solve static_range_frequency
//!
//! A wavelet matrix counts the values from x to x: O((N + Q) log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let values = WaveletMatrix::new(input.vec::<u32>(n));
    for (start, end, x) in input.vec::<(usize, usize, u32)>(queries) {
        out.line(values.count_in(start..end, x..=x));
    }
}
