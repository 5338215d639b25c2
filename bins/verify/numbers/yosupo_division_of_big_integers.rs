//! Divide big integers
//!
//! - url: https://judge.yosupo.jp/problem/division_of_big_integers
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate division_of_big_integers
//! - reference: numbers solve division_of_big_integers
//!
//! Half of the quotient at a time, by fast multiplication: O(n log² n).

use ricochet::algo::BigInt;
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b): (BigInt, BigInt) = input.read();
        out.line(a.div_rem(&b));
    }
}
