//! Characteristic polynomial
//!
//! - url: https://judge.yosupo.jp/problem/characteristic_polynomial
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: matrices generate characteristic_polynomial
//! - reference: matrices solve characteristic_polynomial
//!
//! A reduction to Hessenberg form: O(N³).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    out.line(Matrix::new(input.grid::<M>(n, n)).characteristic_polynomial());
}
