//! Vertex set, path composite.

use crate::kit::{played, Answers, Problem, Source, Tokens, P};
use crate::rooted::Rooted;
use crate::shapes::{affine, write_maps, write_tree};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(1, 200_000), source.count(1, 200_000));
    source.out.line((n, queries));
    write_maps(source, n);
    write_tree(source, n);
    for kind in source.values(queries, 0, 1) {
        let rest = match kind {
            0 => affine(source),
            _ => (source.random.range(0..n as i64), source.random.range(0..P)),
        };
        source.out.line((kind, source.random.range(0..n), rest));
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let (mut maps, tree) = (input.pairs(n), Rooted::new(n, &input.edges(n - 1, 0, false)));
    for query in 0..queries {
        match input.sizes() {
            [0, vertex, a, b] => maps[vertex] = (a as i64, b as i64),
            [_, from, to, x] => answers.give(query, queries, || {
                tree.path(from, to)
                    .into_iter()
                    .fold(x as i64, |x, at| (maps[at].0 * x + maps[at].1) % P)
            }),
        }
    }
}
