//! Many sums of 128 bits
//!
//! - url: https://judge.yosupo.jp/problem/many_aplusb_128bit
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate many_aplusb_128bit
//! - reference: structures solve many_aplusb_128bit
//!
//! Every sum fits `i128`: O(T).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for _ in 0..input.read::<usize>() {
        let (a, b): (i128, i128) = input.read();
        out.line(a + b);
    }
}
