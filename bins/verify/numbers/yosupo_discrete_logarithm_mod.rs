//! Discrete logarithm
//!
//! - url: https://judge.yosupo.jp/problem/discrete_logarithm_mod
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate discrete_logarithm_mod
//! - reference: numbers solve discrete_logarithm_mod
//!
//! Baby steps and giant steps: O(T √M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for (base, target, modulus) in input.counted() {
        out.line(Or(discrete_log(base, target, modulus), -1));
    }
}
