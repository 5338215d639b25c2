//! Inverse of a power series
//!
//! - url: https://judge.yosupo.jp/problem/inv_of_formal_power_series
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: polynomials generate inv_of_formal_power_series
//! - reference: polynomials solve inv_of_formal_power_series
//!
//! Newton's method: O(N log N).

use ricochet::algo::prelude::*;

type P = Poly<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    out.line(P::from(input.vec(n)).inverse(n));
}
