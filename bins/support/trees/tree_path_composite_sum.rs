//! The total that arrives at each vertex of a tree.

use crate::carrying::{write_values_and_edges, Carrying};
use crate::kit::{played, Answers, Problem, Source, Tokens};

pub fn problem() -> Problem {
    played!(generate, play, in_one_row)
}

fn generate(source: &mut Source) {
    let n = source.count(1, 200_000);
    source.out.line(n);
    write_values_and_edges(source, n);
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let n = input.size();
    let tree = Carrying::read(input, n);
    for root in 0..n {
        answers.give(root, n, || tree.total_at(root));
    }
}
