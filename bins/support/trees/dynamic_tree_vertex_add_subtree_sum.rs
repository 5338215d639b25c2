//! Vertex add, subtree sum, in a tree that changes.

use crate::changing_sums::{play_with, write_input};
use crate::kit::{played, Answers, Problem, Source, Tokens};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    write_input(source, |source, tree, n| {
        let index = source.random.range(0..n - 1);
        tree.edge(source, index)
    });
}

fn play(input: &mut Tokens, answers: Answers) {
    play_with(input, answers, |tree, values, [vertex, parent]| {
        tree.spread(vertex, parent).into_iter().map(|(below, _)| values[below]).sum()
    });
}
