//! Associative array
//!
//! - url: https://judge.yosupo.jp/problem/associative_array
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate associative_array
//! - reference: structures solve associative_array
//!
//! A hash map with a random seed: expected O(Q).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let mut values = FastMap::<u64, u64>::default();
    for _ in 0..input.read::<usize>() {
        let (kind, key): (u8, u64) = input.read();
        if kind == 0 {
            values.insert(key, input.read());
        } else {
            out.line(Or(values.get(&key), 0));
        }
    }
}
