//! Inversions in a range
//!
//! - url: https://judge.yosupo.jp/problem/static_range_inversions_query
//! - time: 5 s
//! - memory: 1024 MB
//! - generator: structures generate static_range_inversions_query
//! - reference: structures solve static_range_inversions_query
//!
//! In Mo's order, an item at an end of the window is out of order with the smaller items to its
//! right, or the larger ones to its left. A Fenwick tree counts those: O(N √Q log N).

use ricochet::algo::{mo, ranks, Fenwick, MoStep::*};
use ricochet::io::{Reader, Writer};

fn main() {
    let mut input = Reader::stdin();
    let mut out = Writer::stdout();
    let (n, queries): (usize, usize) = input.read();
    let values = ranks(&input.vec::<u32>(n));
    let ranges = input.vec::<(usize, usize)>(queries).into_iter().map(|(start, end)| start..end);
    let (mut counts, mut inversions) = (Fenwick::<i32>::zeros(n), 0);
    let mut answers = vec![0; queries];
    mo(n, ranges, |step| {
        let (at, sign, partners) = match step {
            AddLeft(at) => (at, 1, 0..values[at]),
            AddRight(at) => (at, 1, values[at] + 1..n),
            RemoveLeft(at) => (at, -1, 0..values[at]),
            RemoveRight(at) => (at, -1, values[at] + 1..n),
            Answer(query) => return answers[query] = inversions,
        };
        inversions += (sign * counts.sum(partners)) as i64;
        counts.add(values[at], sign);
    });
    for answer in answers {
        out.line(answer);
    }
}
