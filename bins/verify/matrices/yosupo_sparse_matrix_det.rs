//! Determinant of a sparse matrix
//!
//! - url: https://judge.yosupo.jp/problem/sparse_matrix_det
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: matrices generate sparse_matrix_det
//! - reference: matrices solve sparse_matrix_det
//!
//! Wiedemann's method: a recurrence that the matrix's powers obey gives its characteristic polynomial.
//! Expected O(N (N + K)).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, count): (usize, usize) = input.read();
    out.line(sparse_determinant(n, &input.vec::<(usize, usize, M)>(count)));
}
