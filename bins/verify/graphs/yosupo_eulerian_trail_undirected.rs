//! Euler path, undirected
//!
//! - url: https://judge.yosupo.jp/problem/eulerian_trail_undirected
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: graphs generate eulerian_trail_undirected
//! - reference: graphs solve eulerian_trail_undirected
//! - checker: graphs check eulerian_trail_undirected
//!
//! Hierholzer's walk: O(N + M).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    for _ in 0..input.read::<usize>() {
        let (n, m): (usize, usize) = input.read();
        let trail = undirected_euler_path(n, input.vec::<(u32, u32)>(m));
        out.yes_no(trail.is_some());
        if let Some(trail) = trail {
            out.line(trail.vertices);
            out.line(trail.edges);
        }
    }
}
