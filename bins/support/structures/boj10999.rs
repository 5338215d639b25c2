//! Sums of ranges, while ranges grow.

use crate::kit::{played, Answers, Problem, Source, Tokens};
use crate::wide_sums;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    wide_sums::generate(source, |source, range, amount| source.out.line((1, range, amount)));
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, changes, questions] = input.sizes();
    let (values, queries) = (input.numbers(n), changes + questions);
    let mut additions: Vec<(usize, usize, i128)> = Vec::new();
    for query in 0..queries {
        let [kind, first, last] = input.sizes();
        if kind == 1 {
            additions.push((first, last, input.parsed()));
            continue;
        }
        answers.give(query, queries, || {
            let mut sum: i128 = values[first - 1..last].iter().map(|&value| value as i128).sum();
            for &(from, to, amount) in &additions {
                sum += amount * (to.min(last) + 1).saturating_sub(from.max(first)) as i128;
            }
            sum as i64
        });
    }
}
