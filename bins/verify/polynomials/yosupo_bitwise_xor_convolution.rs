//! XOR convolution
//!
//! - url: https://judge.yosupo.jp/problem/bitwise_xor_convolution
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: polynomials generate bitwise_xor_convolution
//! - reference: polynomials solve bitwise_xor_convolution
//!
//! The Walsh-Hadamard transform: O(N 2^N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let len = 1 << input.read::<u32>();
    out.line(xor_convolve(&input.vec::<M>(len), &input.vec(len)));
}
