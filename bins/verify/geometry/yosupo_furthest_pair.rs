//! Furthest pair of points
//!
//! - url: https://judge.yosupo.jp/problem/furthest_pair
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: geometry generate furthest_pair
//! - reference: geometry solve furthest_pair
//! - checker: geometry check furthest_pair
//!
//! Rotating calipers on the convex hull: O(N log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for _ in 0..input.read::<usize>() {
        let n: usize = input.read();
        out.line(furthest_pair(&input.vec::<Point>(n)).unwrap());
    }
}
