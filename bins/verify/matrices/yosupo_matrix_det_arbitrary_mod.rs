//! Determinant under any modulus
//!
//! - url: https://judge.yosupo.jp/problem/matrix_det_arbitrary_mod
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: matrices generate matrix_det_arbitrary_mod
//! - reference: matrices solve matrix_det_arbitrary_mod
//!
//! Euclid's algorithm on pairs of rows: O(N³ + N² log m).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, modulus): (usize, u64) = input.read();
    DynMod::set_modulus(modulus);
    out.line(Matrix::new(input.grid::<DynMod>(n, n)).determinant_without_division());
}
