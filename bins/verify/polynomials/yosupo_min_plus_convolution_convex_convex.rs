//! (min, +) convolution, convex and convex
//!
//! - url: https://judge.yosupo.jp/problem/min_plus_convolution_convex_convex
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: polynomials generate min_plus_convolution_convex_convex
//! - reference: polynomials solve min_plus_convolution_convex_convex
//!
//! Merge the two rising lists of steps: O(N + M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let (n, m): (usize, usize) = input.read();
    out.line(min_plus_both_convex(&input.vec::<u32>(n), &input.vec::<u32>(m)));
}
