//! Inversions in a range.

use crate::kit::{played, Answers, Problem, Source, Tokens};
use crate::sequences::{play_ranges, start};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    for range in start(source, 100_000) {
        source.out.line(range);
    }
}

fn play(input: &mut Tokens, answers: Answers) {
    play_ranges(input, answers, inversions);
}

/// Those within each half, and those between the halves.
fn inversions(values: &[i64]) -> i64 {
    if values.len() < 2 {
        return 0;
    }
    let (left, right) = values.split_at(values.len() / 2);
    let mut sorted = right.to_vec();
    sorted.sort_unstable();
    let between: usize = left.iter().map(|value| sorted.partition_point(|later| later < value)).sum();
    inversions(left) + inversions(right) + between as i64
}
