//! The least xor with a member of a changing set.

use crate::kit::{played, Answers, Problem, Source, Tokens};
use std::collections::HashSet;

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let kinds: &[u8] = match source.shape(&["random", "insertions"]) {
        "random" => &[0, 0, 1, 2, 2],
        _ => &[0, 0, 0, 0, 0, 0, 2],
    };
    let (queries, top) = (source.count(1, 500_000), source.top((1 << 30) - 1));
    let (mut members, mut named) = (HashSet::new(), Vec::new());
    source.out.line(queries);
    for _ in 0..queries {
        let kind = if members.is_empty() { 0 } else { *source.random.pick(kinds) };
        let is_known = !named.is_empty() && source.random.chance(if kind == 1 { 0.8 } else { 0.1 });
        let x = if is_known { *source.random.pick(&named) } else { source.random.range(0..=top) };
        if kind == 0 {
            members.insert(x);
            named.push(x);
        } else if kind == 1 {
            members.remove(&x);
        }
        source.out.line((kind, x));
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let (queries, mut members) = (input.size(), HashSet::new());
    for query in 0..queries {
        match (input.size(), input.number()) {
            (0, x) => _ = members.insert(x),
            (1, x) => _ = members.remove(&x),
            (_, x) => answers
                .give(query, queries, || members.iter().map(|member| member ^ x).min().unwrap()),
        }
    }
}
