//! (min, +) convolution, convex and arbitrary
//!
//! - url: https://judge.yosupo.jp/problem/min_plus_convolution_convex_arbitrary
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: polynomials generate min_plus_convolution_convex_arbitrary
//! - reference: polynomials solve min_plus_convolution_convex_arbitrary
//!
//! The best index into b never falls, so these are monotone row minima: O(N + M log(N + M)).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    out.line(min_plus_convex(&input.vec::<u32>(n), &input.vec::<u32>(m)));
}
