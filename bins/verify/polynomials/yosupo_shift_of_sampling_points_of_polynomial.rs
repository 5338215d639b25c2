//! Shift of sampling points
//!
//! - url: https://judge.yosupo.jp/problem/shift_of_sampling_points_of_polynomial
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: polynomials generate shift_of_sampling_points_of_polynomial
//! - reference: polynomials solve shift_of_sampling_points_of_polynomial
//!
//! Newton's differences at 0 give those at c: O((N + M) log N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, count, start): (usize, usize, M) = input.read();
    out.line(extrapolate_range(&input.vec::<M>(n), start, count));
}
