//! Determinant
//!
//! - url: https://judge.yosupo.jp/problem/matrix_det
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: matrices generate matrix_det
//! - reference: matrices solve matrix_det
//!
//! Gaussian elimination: O(N³).

use ricochet::algo::{Matrix, Mod};
use ricochet::io::Reader;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let n: usize = input.read();
    println!("{}", Matrix::new(input.grid::<M>(n, n)).determinant());
}
