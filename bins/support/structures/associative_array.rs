//! A map from large keys to values.

use crate::kit::{played, Answers, Problem, Source, Tokens, BILLION};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    // Keys whose low bits are all 0 meet in one slot of a table with a careless hash.
    let shift = if source.shape(&["random", "high-bits"]) == "high-bits" { 36 } else { 0 };
    let (queries, top) = (source.count(1, 1_000_000), source.top(BILLION * BILLION));
    let keys = source.values(queries / 2 + 1, 0, (BILLION * BILLION) >> shift);
    source.out.line(queries);
    for _ in 0..queries {
        let key = (source.random.pick(&keys) << shift) % (top + 1);
        if source.random.chance(0.5) {
            source.out.line((0, key, source.random.range(0..=top)));
        } else {
            source.out.line((1, key));
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let (queries, mut stores) = (input.size(), Vec::new());
    for query in 0..queries {
        match (input.size(), input.number()) {
            (0, key) => stores.push((key, input.number())),
            (_, key) => answers.give(query, queries, || {
                stores.iter().rfind(|store| store.0 == key).map_or(0, |store| store.1)
            }),
        }
    }
}
