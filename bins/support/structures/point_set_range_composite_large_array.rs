//! Composing a range of up to a billion affine maps, of which few are ever set.

use crate::kit::{played, Answers, Problem, Source, Tokens, BILLION, P};
use crate::maps::{draw_map, through};
use std::collections::BTreeMap;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let is_in_phases = source.shape(&["random", "sets-first"]) == "sets-first";
    let (n, queries) = (source.top(BILLION) as usize, source.count(1, 500_000));
    let n = if n < BILLION as usize { source.count(1, n) } else { n };
    source.out.line((n, queries));
    for query in 0..queries {
        let is_set = if is_in_phases { query < queries / 2 } else { source.random.chance(0.5) };
        let (range, map) = (source.pair(n + 1), draw_map(source));
        if is_set {
            source.out.line((0, source.random.range(0..n), map));
        } else {
            source.out.line((1, range, source.random.range(0..P)));
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [_, queries] = input.sizes();
    let mut maps = BTreeMap::new();
    for query in 0..queries {
        let [kind, at] = input.sizes();
        if kind == 0 {
            maps.insert(at, (input.number(), input.number()));
        } else {
            let (end, x) = (input.size(), input.number());
            answers.give(query, queries, || through(maps.range(at..end).map(|(_, map)| map), x));
        }
    }
}
