//! Matrix product
//!
//! - url: https://judge.yosupo.jp/problem/matrix_product
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: matrices generate matrix_product
//! - reference: matrices solve matrix_product
//!
//! Rows times columns, with one reduction for each: O(NMK).

use ricochet::algo::{Matrix, Mod};
use ricochet::io::{Reader, Writer};

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m, k): (usize, usize, usize) = input.read();
    let product = &Matrix::new(input.grid::<M>(n, m)) * &Matrix::new(input.grid::<M>(m, k));
    out.grid(product.rows(), " ");
}
