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

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, exponent): (usize, u64) = input.read();
    out.line(Poly(input.vec::<M>(n)).pow(exponent, n));
}
