//! Convolution modulo 998,244,353
//!
//! - url: https://judge.yosupo.jp/problem/convolution_mod
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: polynomials generate convolution_mod
//! - reference: polynomials solve convolution_mod
//!
//! One number-theoretic transform: O(N log N).

use ricochet::algo::{convolve, Mod};
use ricochet::io::{Reader, Writer};

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    out.line(convolve(&input.vec::<M>(n), &input.vec::<M>(m)));
}
