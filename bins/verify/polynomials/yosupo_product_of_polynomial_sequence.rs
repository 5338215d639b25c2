//! Product of many polynomials
//!
//! - url: https://judge.yosupo.jp/problem/product_of_polynomial_sequence
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: polynomials generate product_of_polynomial_sequence
//! - reference: polynomials solve product_of_polynomial_sequence
//!
//! Factors of like length are multiplied first: O(D log² D).

use ricochet::algo::prelude::*;

type P = Poly<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let count: usize = input.read();
    let factors = (0..count).map(|_| {
        let degree: usize = input.read();
        P::from(input.vec(degree + 1))
    });
    out.line(factors.product::<Poly<998_244_353>>());
}
