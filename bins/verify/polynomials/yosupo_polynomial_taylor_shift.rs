//! Taylor shift
//!
//! - url: https://judge.yosupo.jp/problem/polynomial_taylor_shift
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: polynomials generate polynomial_taylor_shift
//! - reference: polynomials solve polynomial_taylor_shift
//!
//! One convolution with the series of an exponential: O(N log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;
type P = Poly<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, shift): (usize, M) = input.read();
    out.line(P::from(input.vec(n)).translated(shift));
}
