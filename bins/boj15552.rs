//! A+B, many times (빠른 A+B)
//!
//! - url: https://acmicpc.net/problem/15552
//! - time: 1 s
//! - memory: 512 MB
//! - generator: io_gen 15552
//! - reference: io_ref 15552
//!
//! All the work is reading and writing: O(T).

use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin().batched();
    let mut out = Writer::stdout();
    let pairs: usize = input.read();
    for _ in 0..pairs {
        let (a, b): (i64, i64) = input.read();
        out.line(a + b);
    }
}
