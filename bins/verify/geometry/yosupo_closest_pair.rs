//! Closest pair of points
//!
//! - url: https://judge.yosupo.jp/problem/closest_pair
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: geometry generate closest_pair
//! - reference: geometry solve closest_pair
//! - checker: geometry check closest_pair
//!
//! Solve each half, and then the strip between them: O(N log N).

use ricochet::algo::{closest_pair, Point};
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for _ in 0..input.read::<usize>() {
        let n: usize = input.read();
        out.line(closest_pair(&input.vec::<Point>(n)).unwrap());
    }
}
