//! Tetration
//!
//! - url: https://judge.yosupo.jp/problem/tetration_mod
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate tetration_mod
//! - reference: numbers solve tetration_mod
//!
//! An exponent matters only modulo φ of the modulus, which soon falls to 1.

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for (base, height, modulus) in input.counted() {
        out.line(tetration(base, height, modulus));
    }
}
