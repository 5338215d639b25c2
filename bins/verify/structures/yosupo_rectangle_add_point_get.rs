//! Rectangle add, point get
//!
//! - url: https://judge.yosupo.jp/problem/rectangle_add_point_get
//! - time: 10 s
//! - memory: 1024 MB
//! - generator: structures generate rectangle_add_point_get
//! - reference: structures solve rectangle_add_point_get
//!
//! A rectangle is a few ranges of the asked points' range tree, and a Fenwick tree of differences adds
//! to those: O((N + Q) log² Q).

use ricochet::algo::prelude::*;

enum Query {
    Add([u32; 4], i64),
    Get(usize),
}

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, count): (usize, usize) = input.read();
    let (mut points, mut queries) = (Vec::new(), Vec::new());
    for at in 0..n + count {
        if at < n || input.read::<u8>() == 0 {
            queries.push(Query::Add(input.read(), input.read()));
        } else {
            queries.push(Query::Get(points.len()));
            points.push(input.read());
        }
    }
    let tree = RangeTree::new(points);
    let mut steps = Fenwick::zeros(tree.len() + 1);
    for query in queries {
        match query {
            Query::Add([left, bottom, right, top], weight) => {
                for range in tree.ranges(left..right, bottom..top) {
                    steps.add(range.start, weight);
                    steps.subtract(range.end, weight);
                }
            }
            Query::Get(point) => {
                out.line(tree.positions(point).map(|at| steps.sum(..=at)).sum::<i64>())
            }
        }
    }
}
