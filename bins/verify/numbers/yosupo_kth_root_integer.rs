//! Integer k-th root
//!
//! - url: https://judge.yosupo.jp/problem/kth_root_integer
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: numbers generate kth_root_integer
//! - reference: numbers solve kth_root_integer
//!
//! A float's root, corrected: O(T log K).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for (n, k) in input.counted::<(u64, u32)>() {
        out.line(iroot(n, k));
    }
}
