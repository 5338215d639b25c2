//! Square root modulo a prime
//!
//! - url: https://judge.yosupo.jp/problem/sqrt_mod
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate sqrt_mod
//! - reference: numbers solve sqrt_mod
//! - checker: numbers check sqrt_mod
//!
//! Tonelli and Shanks: O(T log² p).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for (value, prime) in input.counted() {
        out.line(Or(sqrt_mod(value, prime), -1));
    }
}
