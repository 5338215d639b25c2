//! Deque of affine maps
//!
//! - url: https://judge.yosupo.jp/problem/deque_operate_all_composite
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate deque_operate_all_composite
//! - reference: structures solve deque_operate_all_composite
//!
//! Two stacks keep the composition: O(Q).

use ricochet::algo::prelude::*;

type M = Mod<998_244_353>;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let mut maps = FoldDeque::new((M::new(1), M::new(0)), |(a, b), (c, d)| (c * a, c * b + d));
    for _ in 0..input.read::<usize>() {
        match input.read::<u8>() {
            0 => maps.push_front(input.read()),
            1 => maps.push_back(input.read()),
            2 => {
                maps.pop_front();
            }
            3 => {
                maps.pop_back();
            }
            _ => {
                let (a, b) = maps.total();
                out.line(a * input.read::<M>() + b);
            }
        }
    }
}
