//! Segment add, get minimum
//!
//! - url: https://judge.yosupo.jp/problem/segment_add_get_min
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate segment_add_get_min
//! - reference: structures solve segment_add_get_min
//!
//! A Li Chao tree over the places that are asked about: O((N + Q) log² Q).

use ricochet::algo::prelude::*;

enum Query {
    Add([i64; 4]),
    Get(i64),
}

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, count): (usize, usize) = input.read();
    let (mut places, mut queries) = (Vec::new(), Vec::new());
    for at in 0..n + count {
        if at < n || input.read::<u8>() == 0 {
            queries.push(Query::Add(input.read()));
        } else {
            let x = input.read();
            places.push(x);
            queries.push(Query::Get(x));
        }
    }
    let mut lines = LiChao::lowest(-1_000_000_000..=1_000_000_000).only_at(places);
    for query in queries {
        match query {
            Query::Add([start, end, slope, intercept]) => {
                lines.add_segment(slope, intercept, start..end)
            }
            Query::Get(x) => out.line(Or(lines.best_at(x), "INFINITY")),
        }
    }
}
