//! Point add, rectangle sum
//!
//! - url: https://judge.yosupo.jp/problem/point_add_rectangle_sum
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate point_add_rectangle_sum
//! - reference: structures solve point_add_rectangle_sum
//!
//! All points are read first, and a Fenwick tree lies over their range tree: O((N + Q) log² N).

use ricochet::algo::prelude::*;

enum Query {
    Add(usize),
    Sum([u32; 4]),
}

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, count): (usize, usize) = input.read();
    let mut points: Vec<(u32, u32, u64)> = input.vec(n);
    let mut queries = Vec::new();
    for _ in 0..count {
        if input.read::<u8>() == 0 {
            queries.push(Query::Add(points.len()));
            points.push(input.read());
        } else {
            queries.push(Query::Sum(input.read()));
        }
    }
    let tree = RangeTree::new(points.iter().map(|&(x, y, _)| (x, y)));
    let mut weights =
        Fenwick::new(
            tree.order().into_iter().map(|point| if point < n { points[point].2 } else { 0 }),
        );
    for query in queries {
        match query {
            Query::Add(point) => {
                for position in tree.positions(point) {
                    weights.add(position, points[point].2);
                }
            }
            Query::Sum([left, bottom, right, top]) => {
                let ranges = tree.ranges(left..right, bottom..top);
                out.line(ranges.map(|range| weights.sum(range)).sum::<u64>());
            }
        }
    }
}
