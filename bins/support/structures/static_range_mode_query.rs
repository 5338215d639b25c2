//! A most frequent value of a range.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial};
use crate::repeats::{sorted, write_values};

const AUDITED_QUERIES: usize = 100;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "6 1 7 8 7 8 9 9 0 5",
        right: &["7 2", "8 2"],
        wrong: &["9 2", "9 1", "7 1", "7 3", "5 0"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(1, 100_000), source.count(0, 100_000));
    write_values(source, n, queries);
    for _ in 0..queries {
        let range = source.pair(n + 1);
        source.out.line(range);
    }
}

/// A most frequent value, and its count.
fn mode(part: &[i64]) -> (i64, usize) {
    let values = sorted(part);
    let (mut best, mut run_start) = ((0, 0), 0);
    for (at, &value) in values.iter().enumerate() {
        if value != values[run_start] {
            run_start = at;
        }
        if at + 1 - run_start > best.1 {
            best = (value, at + 1 - run_start);
        }
    }
    best
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, queries] = input.sizes();
    let values = input.numbers(n);
    for _ in 0..queries {
        let [start, end] = input.sizes();
        let (value, count) = mode(&values[start..end]);
        out.row([value, count as i64]);
    }
}

/// Requires each count to be exact, and passes it on with the query's number and values.
fn read_counts(input: &mut Tokens, claim: &mut Tokens, mut take: impl FnMut(usize, &[i64], usize)) {
    let [n, queries] = input.sizes();
    let values = input.numbers(n);
    let mut places: Vec<(i64, usize)> = values.iter().copied().zip(0..).collect();
    places.sort_unstable();
    for query in 0..queries {
        let ([start, end], value, count) = (input.sizes(), claim.number(), claim.size());
        let before = |at| places.partition_point(|&place| place < (value, at));
        claim.require(before(end) - before(start) == count, "a value has another count");
        take(query, &values[start..end], count);
    }
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let mut counts = Vec::new();
    read_counts(input, claim, |query, _, count| {
        counts.push(format!("in query {query} a count of {count}"))
    });
    counts
}

/// Every count is exact, and those of a sample are the greatest.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let [_, queries] = input.clone().sizes();
    let mut are_greatest = true;
    read_counts(input, claim, |query, part, count| {
        if query % (1 + queries / AUDITED_QUERIES) == 0 {
            are_greatest &= mode(part).1 == count;
        }
    });
    claim.require(are_greatest, "another value is more frequent");
}
