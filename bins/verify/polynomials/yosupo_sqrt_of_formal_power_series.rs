//! Square root of a power series
//!
//! - url: https://judge.yosupo.jp/problem/sqrt_of_formal_power_series
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: polynomials generate sqrt_of_formal_power_series
//! - reference: polynomials solve sqrt_of_formal_power_series
//! - checker: polynomials check sqrt_of_formal_power_series
//!
//! Newton's method, from a root of the first term: O(N log N).

use ricochet::algo::prelude::*;

type P = Poly<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    out.line(Or(P::from(input.vec(n)).sqrt(n), -1));
}
