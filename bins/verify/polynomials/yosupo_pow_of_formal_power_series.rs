//! Power of a power series
//!
//! - url: https://judge.yosupo.jp/problem/pow_of_formal_power_series
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: polynomials generate pow_of_formal_power_series
//! - reference: polynomials solve pow_of_formal_power_series
//!
//! The exponential of a multiple of the logarithm: O(N log N).

use ricochet::algo::prelude::*;

type P = Poly<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, exponent): (usize, u64) = input.read();
    out.line(P::from(input.vec(n)).pow(exponent, n));
}
