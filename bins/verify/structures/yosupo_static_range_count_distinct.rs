//! Distinct values in a range
//!
//! - url: https://judge.yosupo.jp/problem/static_range_count_distinct
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate static_range_count_distinct
//! - reference: structures solve static_range_count_distinct
//!
//! A value is a repeat where the equal one before it lies inside the range too. With the ranges sorted by
//! their ends, a Fenwick tree counts those: O((N + Q) log N).

use ricochet::algo::prelude::*;

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let previous = previous_equal(&input.vec::<u32>(n));
    let by_end = Graph::directed(
        n + 1,
        (0..queries).map(|query| {
            let (start, end): (usize, usize) = input.read();
            (end, start, query)
        }),
    );
    let (mut repeated, mut answers) = (Fenwick::<u32>::zeros(n), vec![0; queries]);
    for end in 1..=n {
        if let Some(at) = previous[end - 1] {
            repeated.add(at, 1);
        }
        for (start, query) in by_end.edges(end) {
            answers[query] = end - start - repeated.sum(start..end) as usize;
        }
    }
    for answer in answers {
        out.line(answer);
    }
}
