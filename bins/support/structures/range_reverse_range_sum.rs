//! Sums of ranges, while ranges are reversed.

use crate::changes::Change;
use crate::edited::{draw_range, Edited};
use crate::kit::{played, Answers, Problem, Source, Tokens, BILLION};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let reversals = if source.shape(&["random", "reversals"]) == "random" { 0.5 } else { 0.9 };
    let (n, queries) = (source.count(0, 200_000), source.count(0, 200_000));
    source.out.line((n, queries));
    source.row(n, 0, BILLION);
    for _ in 0..queries {
        let kind = if source.random.chance(reversals) { 0 } else { 1 };
        // One more position, taken off the end, lets a range be empty.
        let (start, end) = draw_range(source, n + 1);
        source.out.line((kind, start, end - 1));
    }
}

fn play(input: &mut Tokens, answers: Answers) {
    let [n, queries] = input.sizes();
    let mut list = Edited::new(input.numbers(n), queries, answers);
    for query in 0..queries {
        match input.sizes() {
            [0, start, end] => list.change(Change::Reverse(start..end)),
            [_, start, end] => list.ask(query, start..end, |part| part.iter().sum()),
        }
    }
}
