//! Values that stay, and questions about ranges of them.

use crate::kit::{Answers, Source, Tokens, BILLION};

pub fn sequence(source: &mut Source, n: usize) -> Vec<i64> {
    let top = source.top(BILLION);
    let mut values = source.values(n, 0, top);
    match source.shape(&["random", "rising", "falling"]) {
        "rising" => values.sort_unstable(),
        "falling" => values.sort_unstable_by_key(|value| -value),
        _ => {}
    }
    values
}

/// Writes the two counts and the values. Returns the queries' ranges.
pub fn start(source: &mut Source, most: usize) -> Vec<(usize, usize)> {
    let (n, queries) = (source.count(1, most), source.count(1, most));
    let values = sequence(source, n);
    source.out.line((n, queries));
    source.out.line(values);
    (0..queries).map(|_| source.pair(n + 1)).collect()
}

/// For queries that are just a range.
pub fn play_ranges(input: &mut Tokens, mut answers: Answers, naive: fn(&[i64]) -> i64) {
    let [n, queries] = input.sizes();
    let values = input.numbers(n);
    for query in 0..queries {
        let [start, end] = input.sizes();
        answers.give(query, queries, || naive(&values[start..end]));
    }
}
