//! Find a linear recurrence
//!
//! - url: https://judge.yosupo.jp/problem/find_linear_recurrence
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: polynomials generate find_linear_recurrence
//! - reference: polynomials solve find_linear_recurrence
//! - checker: polynomials check find_linear_recurrence
//!
//! Berlekamp-Massey: O(N²).

use ricochet::algo::{berlekamp_massey, Mod};
use ricochet::io::{Reader, Writer};

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    let coefficients = berlekamp_massey(&input.vec::<M>(n));
    out.line(coefficients.len());
    out.line(coefficients);
}
