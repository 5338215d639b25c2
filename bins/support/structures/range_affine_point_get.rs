//! Single values, while ranges go through affine maps.

use crate::changes::{Change, Map};
use crate::edited::{draw_range, Edited};
use crate::kit::{played, Answers, Problem, Source, Tokens, P};
use crate::maps::draw_map;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(1, 500_000), source.count(1, 500_000));
    source.out.line((n, queries));
    source.row(n, 0, P - 1);
    for _ in 0..queries {
        if source.random.chance(0.5) {
            let query = (0, draw_range(source, n), draw_map(source));
            source.out.line(query);
        } else {
            source.out.line((1, source.random.range(0..n)));
        }
    }
}

fn play(input: &mut Tokens, answers: Answers) {
    let [n, queries] = input.sizes();
    let mut list = Edited::new(input.numbers(n), queries, answers);
    for query in 0..queries {
        let [kind, at] = input.sizes();
        if kind == 0 {
            let range = at..input.size();
            list.change(Change::Apply(range, Map::Affine(input.number(), input.number())));
        } else {
            list.ask(query, at..at + 1, |part| part[0]);
        }
    }
}
