//! Composing a range of affine maps, while single ones change.

use crate::kit::{played, Answers, Problem, Source, Tokens, P};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries) = (source.count(1, 500_000), source.count(1, 500_000));
    source.out.line((n, queries));
    for at in 0..n + queries {
        let map = (source.random.range(1..P), source.random.range(0..P));
        if at < n {
            source.out.line(map);
        } else if source.random.chance(0.5) {
            source.out.line((0, source.random.range(0..n), map));
        } else {
            let range = source.pair(n + 1);
            source.out.line((1, range, map.1));
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let mut maps = input.pairs(n);
    for query in 0..queries {
        let [kind, at] = input.sizes();
        if kind == 0 {
            maps[at] = (input.number(), input.number());
        } else {
            let (end, x) = (input.size(), input.number());
            answers.give(query, queries, || maps[at..end].iter().fold(x, |x, (a, b)| (a * x + b) % P));
        }
    }
}
