//! Vertex set, path composite, in a tree that changes.

use crate::forest::Forest;
use crate::kit::{played, Answers, Problem, Source, Tokens, P};
use crate::shapes::{affine, write_maps, Changing};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(2, 200_000), source.count(1, 200_000));
    source.out.line((n, queries));
    write_maps(source, n);
    let mut tree = Changing::new(source, n);
    for kind in source.values(queries, 0, 2) {
        let ([a, b], map) = ([0; 2].map(|_| source.random.range(0..n)), affine(source));
        match kind {
            0 => tree.write_relink(source),
            1 => source.out.line((1, a, map)),
            _ => source.out.line((2, a, b, source.random.range(0..P))),
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let (mut maps, mut tree) = (input.pairs(n), Forest::read(input, n, 0));
    for query in 0..queries {
        let kind = input.size();
        if kind == 0 {
            tree.relink(input);
            continue;
        }
        let rest @ [vertex, a, b] = input.sizes();
        if kind == 1 {
            maps[vertex] = (a as i64, b as i64);
        } else {
            answers.give(query, queries, || tree.through(&maps, rest));
        }
    }
}
