//! Convolution modulo 2⁶⁴
//!
//! - url: https://judge.yosupo.jp/problem/convolution_mod_2_64
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: polynomials generate convolution_mod_2_64
//! - reference: polynomials solve convolution_mod_2_64
//!
//! Three exact products of the terms' halves: O(N log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    out.line(convolve_wrapping(&input.vec(n), &input.vec(m)));
}
