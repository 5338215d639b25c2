//! Lyndon factorization
//!
//! - url: https://judge.yosupo.jp/problem/lyndon_factorization
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: strings generate lyndon_factorization
//! - reference: strings solve lyndon_factorization
//!
//! Duval's algorithm: O(N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    out.line(lyndon_factorization(input.token()));
}
