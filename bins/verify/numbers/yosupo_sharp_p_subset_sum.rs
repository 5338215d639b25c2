//! Counting subset sums
//!
//! - url: https://judge.yosupo.jp/problem/sharp_p_subset_sum
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate sharp_p_subset_sum
//! - reference: numbers solve sharp_p_subset_sum
//!
//! The product of each 1 + x^value, as the exponential of its logarithm: O(N + T log T).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, most): (usize, usize) = input.read();
    let counts: Vec<M> = subset_sum_counts(input.vec(n), most);
    out.line(&counts[1..]);
}
