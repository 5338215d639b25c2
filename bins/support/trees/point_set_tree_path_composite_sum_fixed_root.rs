//! The total that arrives at the root, while values and edges change.

use crate::carrying::{write_values_and_edges, Carrying};
use crate::kit::{played, Answers, Problem, Source, Tokens, P};
use crate::shapes::affine;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(1, 200_000), source.count(1, 200_000));
    source.out.line((n, queries));
    write_values_and_edges(source, n);
    for _ in 0..queries {
        if n == 1 || source.random.chance(0.5) {
            source.out.line((0, source.random.range(0..n), source.random.range(0..P)));
        } else {
            let map = affine(source);
            source.out.line((1, source.random.range(0..n - 1), map));
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let mut tree = Carrying::read(input, n);
    for query in 0..queries {
        match input.sizes() {
            [0, vertex] => tree.set_value(vertex, input.number()),
            [_, edge] => tree.set_map(edge, (input.number(), input.number())),
        }
        answers.give(query, queries, || tree.total_at(0));
    }
}
