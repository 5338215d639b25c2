//! Rational approximation
//!
//! - url: https://judge.yosupo.jp/problem/rational_approximation
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: numbers generate rational_approximation
//! - reference: numbers solve rational_approximation
//!
//! A search down the Stern-Brocot tree: O(T log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for (most, x, y) in input.counted::<(u64, u64, u64)>() {
        let SternBrocot { low, high } = SternBrocot::search(most, |a, b| a * y <= x * b);
        out.line((low, if low.0 * y == x * low.1 { low } else { high }));
    }
}
