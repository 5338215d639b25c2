//! How often a value occurs in a range.

use crate::kit::{played, Answers, Problem, Source, Tokens, BILLION};
use crate::repeats::{draw_any_range, write_values};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(0, 500_000), source.count(0, 500_000));
    let values = write_values(source, n, queries);
    for _ in 0..queries {
        let range = draw_any_range(source, n);
        if n > 0 && source.random.chance(0.9) {
            source.out.line((range, *source.random.pick(&values)));
        } else {
            source.out.line((range, source.random.range(0..=BILLION)));
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let values = input.numbers(n);
    for query in 0..queries {
        let ([start, end], x) = (input.sizes(), input.number());
        answers.give(query, queries, || {
            values[start..end].iter().filter(|&&value| value == x).count() as i64
        });
    }
}
