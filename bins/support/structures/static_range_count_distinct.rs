//! How many different values a range holds.

use crate::kit::{played, Answers, Problem, Source, Tokens};
use crate::repeats::{draw_any_range, sorted, write_values};
use crate::sequences::play_ranges;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(0, 500_000), source.count(0, 500_000));
    write_values(source, n, queries);
    for _ in 0..queries {
        let range = draw_any_range(source, n);
        source.out.line(range);
    }
}

fn play(input: &mut Tokens, answers: Answers) {
    play_ranges(input, answers, |part| {
        let mut values = sorted(part);
        values.dedup();
        values.len() as i64
    });
}
