//! Convolution modulo 1,000,000,007
//!
//! - url: https://judge.yosupo.jp/problem/convolution_mod_1000000007
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: polynomials generate convolution_mod_1000000007
//! - reference: polynomials solve convolution_mod_1000000007
//!
//! Three transforms, and the Chinese remainder: O(N log N).

use ricochet::algo::{convolve, Mod};
use ricochet::io::{Reader, Writer};

type M = Mod<1_000_000_007>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    out.line(convolve(&input.vec::<M>(n), &input.vec::<M>(m)));
}
