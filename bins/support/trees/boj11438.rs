//! Lowest common ancestor, in a tree given by its edges.

use crate::forest::Forest;
use crate::kit::{played, Answers, Problem, Source, Tokens};
use crate::shapes::SHAPES;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries, shape) =
        (source.count(2, 100_000), source.count(1, 100_000), source.shape(SHAPES));
    source.out.line(n);
    for (a, b) in source.tree(n, shape) {
        source.out.line((a + 1, b + 1));
    }
    source.out.line(queries);
    for _ in 0..queries {
        source.row(2, 1, n as i64);
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let n = input.size();
    let (tree, queries) = (Forest::read(input, n, 1), input.size());
    for query in 0..queries {
        let [a, b] = input.sizes();
        answers.give(query, queries, || {
            let ways = tree.path(0, a - 1).into_iter().zip(tree.path(0, b - 1));
            ways.take_while(|(a, b)| a == b).last().unwrap().0 as i64 + 1
        });
    }
}
