//! Sums of ranges, while ranges are clamped and shifted.

use crate::changes::{Change, Map};
use crate::edited::{draw_range, Edited};
use crate::kit::{played, Answers, Problem, Source, Tokens};

const LIMIT: i64 = 1_000_000_000_000;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let is_squeezed = source.shape(&["random", "squeezed"]) == "squeezed";
    let (n, queries) = (source.count(1, 200_000), source.count(1, 200_000));
    // Half of the limit is for the values and bounds, and half for all that is added.
    let top = source.top(LIMIT / 2);
    let step = source.top(LIMIT / 2 / queries as i64);
    source.out.line((n, queries));
    source.row(n, -top, top);
    for query in 0..queries {
        let (kind, range) = (source.random.range(0..4), draw_range(source, n));
        // Bounds that close in slowly keep the values different for long.
        let bound = top - top * query as i64 / queries as i64;
        match kind {
            0 if is_squeezed => source.out.line((kind, range, bound)),
            1 if is_squeezed => source.out.line((kind, range, -bound)),
            0 | 1 => source.out.line((kind, range, source.random.range(-top..=top))),
            2 => source.out.line((kind, range, source.random.range(-step..=step))),
            _ => source.out.line((kind, range)),
        }
    }
}

fn play(input: &mut Tokens, answers: Answers) {
    let [n, queries] = input.sizes();
    let mut list = Edited::new(input.numbers(n), queries, answers);
    for query in 0..queries {
        let [kind, start, end] = input.sizes();
        match kind {
            0 => list.change(Change::Apply(start..end, Map::at_most(input.number()))),
            1 => list.change(Change::Apply(start..end, Map::at_least(input.number()))),
            2 => list.change(Change::Apply(start..end, Map::plus(input.number()))),
            _ => list.ask(query, start..end, |part| part.iter().sum()),
        }
    }
}
