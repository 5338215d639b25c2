//! Primitive root
//!
//! - url: https://judge.yosupo.jp/problem/primitive_root
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate primitive_root
//! - reference: numbers solve primitive_root
//! - checker: numbers check primitive_root
//!
//! Factor p − 1, and try 1, 2, 3 and so on: O(Q p^¼).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for prime in input.counted() {
        out.line(primitive_root(prime));
    }
}
