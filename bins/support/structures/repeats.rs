//! Sequences for the questions about equal values.

use crate::kit::{Source, BILLION};

/// Writes the two counts and the values, and returns the values.
pub fn write_values(source: &mut Source, n: usize, queries: usize) -> Vec<i64> {
    let kinds = match source.shape(&["random", "repeats", "few"]) {
        "random" => 4 * n + 1,
        "repeats" => (n as f64).sqrt() as usize + 1,
        _ => 2,
    };
    let top = source.top(BILLION);
    let choices = source.values(kinds, 0, top);
    let values: Vec<i64> = (0..n).map(|_| *source.random.pick(&choices)).collect();
    source.out.line((n, queries));
    source.out.line(&values);
    values
}

/// A range within `0..n` that may be empty.
pub fn draw_any_range(source: &mut Source, n: usize) -> (usize, usize) {
    let (start, end) = source.pair(n + 2);
    (start, end - 1)
}

pub fn sorted(values: &[i64]) -> Vec<i64> {
    let mut values = values.to_vec();
    values.sort_unstable();
    values
}
