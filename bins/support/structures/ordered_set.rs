//! A sorted set with ranks.

use crate::kit::{played, Answers, Problem, Source, Tokens, BILLION};
use std::collections::BTreeSet;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let (n, queries, top) = (source.count(0, 500_000), source.count(1, 500_000), source.top(BILLION));
    let mut members = source.values(n, 0, top);
    members.sort_unstable();
    members.dedup();
    source.out.line((members.len(), queries));
    source.out.line(&members);
    let shape = source.shape(&["random", "falling"]);
    for at in 0..queries {
        let kind = if shape == "falling" && at % 8 > 0 { 0 } else { source.random.range(0..6) };
        let x = if kind == 0 && shape == "falling" {
            (queries - at) as i64
        } else if kind == 2 {
            source.random.range(1..=n as i64 + 2)
        } else if !members.is_empty() && source.random.chance(0.5) {
            *source.random.pick(&members)
        } else {
            source.random.range(0..=top)
        };
        source.out.line((kind, x));
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let mut set = BTreeSet::from_iter(input.numbers(n));
    for (query, (kind, x)) in input.pairs(queries).into_iter().enumerate() {
        match kind {
            0 => _ = set.insert(x),
            1 => _ = set.remove(&x),
            2 => answers.give(query, queries, || *set.iter().nth(x as usize - 1).unwrap_or(&-1)),
            3 => answers.give(query, queries, || set.range(..=x).count() as i64),
            4 => answers.give(query, queries, || *set.range(..=x).next_back().unwrap_or(&-1)),
            _ => answers.give(query, queries, || *set.range(x..).next().unwrap_or(&-1)),
        }
    }
}
