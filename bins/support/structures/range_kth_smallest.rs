//! The k-th smallest of a range.

use crate::kit::{played, Answers, Problem, Source, Tokens};
use crate::sequences::start;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    for (start, end) in start(source, 200_000) {
        source.out.line((start, end, source.random.range(0..end - start)));
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let values = input.numbers(n);
    for query in 0..queries {
        let [start, end, k] = input.sizes();
        answers.give(query, queries, || {
            let mut part = values[start..end].to_vec();
            part.sort_unstable();
            part[k]
        });
    }
}
