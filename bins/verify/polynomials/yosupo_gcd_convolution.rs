//! GCD convolution
//!
//! - url: https://judge.yosupo.jp/problem/gcd_convolution
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: polynomials generate gcd_convolution
//! - reference: polynomials solve gcd_convolution
//!
//! Sums over multiples: O(N log log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let [a, b] = [(); 2].map(|()| [vec![M::new(0)], input.vec(n)].concat());
    out.line(&gcd_convolve(&a, &b)[1..]);
}
