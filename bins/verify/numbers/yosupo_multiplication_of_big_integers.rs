//! Multiply big integers
//!
//! - url: https://judge.yosupo.jp/problem/multiplication_of_big_integers
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: numbers generate multiplication_of_big_integers
//! - reference: numbers solve multiplication_of_big_integers
//!
//! A product is the convolution of the digits, carried: O(n log n).

use ricochet::algo::BigInt;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b): (BigInt, BigInt) = input.read();
        out.line(a * b);
    }
}
