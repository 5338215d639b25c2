//! Matrix product modulo 2
//!
//! - url: https://judge.yosupo.jp/problem/matrix_product_mod_2
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: matrices generate matrix_product_mod_2
//! - reference: matrices solve matrix_product_mod_2
//!
//! Rows of bits, eight at a time: O(NMK / 512).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, m, _): (usize, usize, usize) = input.read();
    let [a, b] = [n, m].map(|rows| BitMatrix::new((0..rows).map(|_| input.bytes())));
    for row in (&a * &b).to_rows() {
        out.line(Digits(row));
    }
}
