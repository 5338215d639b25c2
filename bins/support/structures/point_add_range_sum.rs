//! Sums of ranges, while single values grow.

use crate::kit::{played, Answers, Problem, Source, Tokens, BILLION};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(1, 500_000), source.count(1, 500_000));
    source.out.line((n, queries));
    source.row(n, 0, BILLION);
    for _ in 0..queries {
        if source.random.chance(0.5) {
            source.out.line((0, source.random.range(0..n), source.random.range(0..=BILLION)));
        } else {
            let range = source.pair(n + 1);
            source.out.line((1, range));
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let mut values = input.numbers(n);
    for query in 0..queries {
        let [kind, at, other] = input.sizes();
        if kind == 0 {
            values[at] += other as i64;
        } else {
            answers.give(query, queries, || values[at..other].iter().sum());
        }
    }
}
