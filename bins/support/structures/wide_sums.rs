//! The two Baekjoon problems on sums, with values as large as they can be while every answer fits 64 bits.

use crate::kit::Source;

/// `change` writes a query that changes a range, which counts from 1 and includes its end, by a value.
pub fn generate(source: &mut Source, change: fn(&mut Source, (usize, usize), i64)) {
    let (n, changes, questions) =
        (source.count(1, 1_000_000), source.count(1, 10_000), source.count(1, 10_000));
    let top = source.top(i64::MAX / (n * (changes + 1)) as i64);
    source.out.line((n, changes, questions));
    for value in source.values(n, -top, top) {
        source.out.line(value);
    }
    for turn in source.permutation(changes + questions) {
        let ((start, end), value) = (source.pair(n + 1), source.random.range(-top..=top));
        if turn < changes {
            change(source, (start + 1, end), value);
        } else {
            source.out.line((2, start + 1, end));
        }
    }
}
