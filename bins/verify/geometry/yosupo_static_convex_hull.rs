//! Convex hull
//!
//! - url: https://judge.yosupo.jp/problem/static_convex_hull
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: geometry generate static_convex_hull
//! - reference: geometry solve static_convex_hull
//! - checker: geometry check static_convex_hull
//!
//! Andrew's two chains: O(N log N).

use ricochet::algo::{convex_hull, Point};
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for _ in 0..input.read::<usize>() {
        let n: usize = input.read();
        let hull = convex_hull(&input.vec::<Point>(n));
        out.line(hull.len());
        for corner in hull {
            out.line(corner);
        }
    }
}
