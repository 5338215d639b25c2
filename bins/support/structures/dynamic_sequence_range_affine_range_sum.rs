//! Sums of ranges, while elements come and go and ranges are reversed and mapped.

use crate::changes::{Change, Map};
use crate::edited::{draw_range, Edited};
use crate::kit::{played, Answers, Problem, Source, Tokens, P};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    // Insertions at the ends make a chain of a tree that does not balance itself.
    let is_at_ends = source.shape(&["random", "ends"]) == "ends";
    let (mut length, queries) = (source.count(1, 500_000), source.count(1, 500_000));
    let top = source.top(P - 1);
    source.out.line((length, queries));
    source.row(length, 0, top);
    for query in 0..queries {
        let must_insert = length == 0 || (is_at_ends && query < queries / 4 * 3);
        let kind = if must_insert { 0 } else { source.random.range(0..5) };
        let [b, c] = [0; 2].map(|_| source.random.range(0..=top));
        if kind == 0 {
            let at = if is_at_ends { query % 2 * length } else { source.random.range(0..=length) };
            source.out.line((0, at, b));
            length += 1;
        } else if kind == 1 {
            source.out.line((1, source.random.range(0..length)));
            length -= 1;
        } else {
            let range = draw_range(source, length);
            if kind == 3 {
                source.out.line((kind, range, b, c));
            } else {
                source.out.line((kind, range));
            }
        }
    }
}

fn play(input: &mut Tokens, answers: Answers) {
    let [n, queries] = input.sizes();
    let mut list = Edited::new(input.numbers(n), queries, answers);
    for query in 0..queries {
        match input.sizes() {
            [0, at] => list.change(Change::Insert(at, input.number())),
            [1, at] => list.change(Change::Delete(at)),
            [2, start] => list.change(Change::Reverse(start..input.size())),
            [3, start] => {
                let range = start..input.size();
                list.change(Change::Apply(range, Map::Affine(input.number(), input.number())));
            }
            [_, start] => list.ask(query, start..input.size(), |part| part.iter().sum::<i64>() % P),
        }
    }
}
