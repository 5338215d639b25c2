//! Subset convolution
//!
//! - url: https://judge.yosupo.jp/problem/subset_convolution
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: polynomials generate subset_convolution
//! - reference: polynomials solve subset_convolution
//!
//! Sums over subsets, kept apart by size: O(N² 2^N).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let len = 1 << input.read::<u32>();
    out.line(subset_convolve(&input.vec::<M>(len), &input.vec(len)));
}
