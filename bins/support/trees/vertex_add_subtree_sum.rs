//! Vertex add, subtree sum.

use crate::kit::{played, Answers, Problem, Source, Tokens, BILLION};
use crate::shapes::write_parents;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(1, 500_000), source.count(1, 500_000));
    source.out.line((n, queries));
    source.row(n, 0, BILLION);
    write_parents(source, n);
    for _ in 0..queries {
        let vertex = source.random.range(0..n);
        if source.random.chance(0.5) {
            source.out.line((0, vertex, source.random.range(0..=BILLION)));
        } else {
            source.out.line((1, vertex));
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let (mut values, parents) = (input.numbers(n), input.numbers(n - 1));
    for query in 0..queries {
        match input.sizes() {
            [0, vertex] => values[vertex] += input.number(),
            [_, vertex] => answers.give(query, queries, || {
                let mut sums = values.clone();
                for child in (1..n).rev() {
                    sums[parents[child - 1] as usize] += sums[child];
                }
                sums[vertex]
            }),
        }
    }
}
