//! Vertex add, path sum, in a tree that changes.

use crate::changing_sums::{play_with, write_input};
use crate::forest::Forest;
use crate::kit::{played, Answers, Problem, Source, Tokens};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    write_input(source, |source, _, n| [0; 2].map(|_| source.random.range(0..n)));
}

fn play(input: &mut Tokens, answers: Answers) {
    play_with(input, answers, Forest::path_sum);
}
