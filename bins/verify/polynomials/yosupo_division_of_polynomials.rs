//! Division of polynomials
//!
//! - url: https://judge.yosupo.jp/problem/division_of_polynomials
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: polynomials generate division_of_polynomials
//! - reference: polynomials solve division_of_polynomials
//!
//! With the coefficients reversed, the quotient is that of two series: O(N log N).

use ricochet::algo::prelude::*;

type P = Poly<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    let (quotient, remainder) = P::from(input.vec(n)).div_rem(&P::from(input.vec(m)));
    out.line((quotient.len(), remainder.len()));
    out.line(quotient);
    out.line(remainder);
}
