//! Sums of ranges, while single values are replaced.

use crate::kit::{played, Answers, Problem, Source, Tokens};
use crate::wide_sums;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    wide_sums::generate(source, |source, (_, last), value| source.out.line((1, last, value)));
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, changes, questions] = input.sizes();
    let (mut values, queries) = (input.numbers(n), changes + questions);
    for query in 0..queries {
        let [kind, first] = input.sizes();
        if kind == 1 {
            values[first - 1] = input.number();
        } else {
            let part = &values[first - 1..input.size()];
            answers.give(query, queries, || part.iter().map(|&value| value as i128).sum::<i128>() as i64);
        }
    }
}
