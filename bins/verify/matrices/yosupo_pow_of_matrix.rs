//! Power of a matrix
//!
//! - url: https://judge.yosupo.jp/problem/pow_of_matrix
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: matrices generate pow_of_matrix
//! - reference: matrices solve pow_of_matrix
//!
//! Repeated squaring: O(N³ log K).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, exponent): (usize, u64) = input.read();
    out.grid(Matrix::new(input.grid::<M>(n, n)).pow(exponent).rows(), " ");
}
