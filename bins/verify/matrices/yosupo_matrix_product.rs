//! Matrix product
//!
//! - url: https://judge.yosupo.jp/problem/matrix_product
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: matrices generate matrix_product
//! - reference: matrices solve matrix_product
//!
//! Tiles of sums in vector registers: O(NMK).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, m, k): (usize, usize, usize) = input.read();
    let [a, b] =
        [(n, m), (m, k)].map(|(rows, cols)| Matrix::new((0..rows).map(|_| input.vec::<M>(cols))));
    out.grid((&a * &b).rows(), " ");
}
