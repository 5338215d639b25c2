//! Polynomial interpolation
//!
//! - url: https://judge.yosupo.jp/problem/polynomial_interpolation
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: polynomials generate polynomial_interpolation
//! - reference: polynomials solve polynomial_interpolation
//!
//! Lagrange's form, summed up the tree of the points' products: O(N log² N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    out.line(Poly::interpolate(&input.vec::<M>(n), &input.vec(n)));
}
