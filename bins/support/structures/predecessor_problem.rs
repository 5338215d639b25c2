//! The nearest members of a set of small numbers.

use crate::kit::{played, Answers, Problem, Source, Tokens};

pub fn problem() -> Problem {
    played!(generate, play)
}

fn generate(source: &mut Source) {
    let is_sparse = source.shape(&["random", "sparse"]) == "sparse";
    let (n, queries) = (source.count(1, 10_000_000), source.count(1, 1_000_000));
    // A sparse set has only these members, so that searches go far.
    let few = source.values(4, 0, n as i64 - 1);
    let digit = |_| if !is_sparse && source.random.bits() % 2 == 1 { '1' } else { '0' };
    let digits: String = (0..n).map(digit).collect();
    source.out.line((n, queries));
    source.out.line(digits);
    for kind in source.values(queries, 0, 4) {
        if is_sparse && kind < 2 {
            source.out.line((kind, *source.random.pick(&few)));
        } else {
            source.out.line((kind, source.random.range(0..n)));
        }
    }
}

fn play(input: &mut Tokens, mut answers: Answers) {
    let [n, queries] = input.sizes();
    let mut is_member: Vec<bool> = input.word().bytes().map(|digit| digit == b'1').collect();
    let printed = |found: Option<usize>| found.map_or(-1, |member| member as i64);
    for query in 0..queries {
        let [kind, key] = input.sizes();
        match kind {
            0 | 1 => is_member[key] = kind == 0,
            2 => answers.give(query, queries, || is_member[key] as i64),
            3 => answers.give(query, queries, || printed((key..n).find(|&at| is_member[at]))),
            _ => answers.give(query, queries, || printed((0..key + 1).rfind(|&at| is_member[at]))),
        }
    }
}
