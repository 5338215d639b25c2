//! AND convolution
//!
//! - url: https://judge.yosupo.jp/problem/bitwise_and_convolution
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: polynomials generate bitwise_and_convolution
//! - reference: polynomials solve bitwise_and_convolution
//!
//! Sums over supersets: O(N 2^N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let len = 1 << input.read::<u32>();
    out.line(and_convolve(&input.vec::<M>(len), &input.vec(len)));
}
