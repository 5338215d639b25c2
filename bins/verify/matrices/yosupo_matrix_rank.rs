//! Rank of a matrix
//!
//! - url: https://judge.yosupo.jp/problem/matrix_rank
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: matrices generate matrix_rank
//! - reference: matrices solve matrix_rank
//!
//! Gaussian elimination: O(NM min(N, M)).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    out.line(Matrix::new(input.grid::<M>(n, m)).rank());
}
