//! Sums of ranges, while ranges go through affine maps.

use crate::changes::{Change, Map};
use crate::edited::Edited;
use crate::kit::{played, Answers, Problem, Source, Tokens, P};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(1, 500_000), source.count(1, 500_000));
    source.out.line((n, queries));
    source.row(n, 0, P - 1);
    for _ in 0..queries {
        let range = source.pair(n + 1);
        if source.random.chance(0.5) {
            source.out.line((0, range, source.random.range(1..P), source.random.range(0..P)));
        } else {
            source.out.line((1, range));
        }
    }
}

fn play(input: &mut Tokens, answers: Answers) {
    let [n, queries] = input.sizes();
    let mut list = Edited::new(input.numbers(n), queries, answers);
    for query in 0..queries {
        let [kind, start, end] = input.sizes();
        if kind == 0 {
            list.change(Change::Apply(start..end, Map::Affine(input.number(), input.number())));
        } else {
            list.ask(query, start..end, |part| part.iter().sum::<i64>() % P);
        }
    }
}
