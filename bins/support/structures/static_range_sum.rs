//! Sums of ranges that stay.

use crate::kit::{played, Answers, Problem, Source, Tokens};
use crate::sequences::{play_ranges, start};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    for range in start(source, 500_000) {
        source.out.line(range);
    }
}

fn play(input: &mut Tokens, answers: Answers) {
    play_ranges(input, answers, |part| part.iter().sum());
}
