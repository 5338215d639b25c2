//! Inverse matrix
//!
//! - url: https://judge.yosupo.jp/problem/inverse_matrix
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: matrices generate inverse_matrix
//! - reference: matrices solve inverse_matrix
//!
//! Gaussian elimination, beside the identity: O(N³).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let Some(inverse) = Matrix::new(input.grid::<M>(n, n)).inverted() else { return out.line(-1) };
    out.grid(inverse.rows(), " ");
}
