//! The least of a range, while ranges are shifted.

use crate::changes::{Change, Map};
use crate::edited::{draw_range, Edited};
use crate::kit::{played, Answers, Problem, Source, Tokens, BILLION};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let is_sinking = source.shape(&["random", "sinking"]) == "sinking";
    let (n, queries, top) =
        (source.count(1, 500_000), source.count(1, 500_000), source.top(BILLION));
    let (additions, most_added) = if is_sinking { (0.9, 0) } else { (0.5, top) };
    source.out.line((n, queries));
    source.row(n, -top, top);
    for _ in 0..queries {
        let range = draw_range(source, n);
        if source.random.chance(additions) {
            source.out.line((0, range, source.random.range(-top..=most_added)));
        } else {
            source.out.line((1, range));
        }
    }
}

fn play(input: &mut Tokens, answers: Answers) {
    let [n, queries] = input.sizes();
    let mut list = Edited::new(input.numbers(n), queries, answers);
    for query in 0..queries {
        match input.sizes() {
            [0, start, end] => list.change(Change::Apply(start..end, Map::plus(input.number()))),
            [_, start, end] => list.ask(query, start..end, |part| *part.iter().min().unwrap()),
        }
    }
}
