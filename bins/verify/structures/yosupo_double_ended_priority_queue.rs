//! Double-ended priority queue
//!
//! - url: https://judge.yosupo.jp/problem/double_ended_priority_queue
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: structures generate double_ended_priority_queue
//! - reference: structures solve double_ended_priority_queue
//!
//! A sorted multiset gives both ends: O((N + Q) log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut items = Multiset::new(input.vec::<i32>(n));
    for _ in 0..queries {
        match input.read::<u8>() {
            0 => items.insert(input.read()),
            1 => out.line(items.pop_first().unwrap()),
            _ => out.line(items.pop_last().unwrap()),
        }
    }
}
