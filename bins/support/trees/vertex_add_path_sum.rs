//! Vertex add, path sum.

use crate::forest::Forest;
use crate::kit::{played, Answers, Problem, Source, Tokens, BILLION};
use crate::shapes::write_tree;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(1, 500_000), source.count(1, 500_000));
    source.out.line((n, queries));
    source.row(n, 0, BILLION);
    write_tree(source, n);
    for kind in source.values(queries, 0, 1) {
        let last = if kind == 0 { BILLION } else { n as i64 - 1 };
        source.out.line((kind, source.random.range(0..n), source.random.range(0..=last)));
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let (mut values, tree) = (input.numbers(n), Forest::read(input, n, 0));
    for query in 0..queries {
        match input.sizes() {
            [0, vertex, amount] => values[vertex] += amount as i64,
            [_, a, b] => answers.give(query, queries, || tree.path_sum(&values, [a, b])),
        }
    }
}
