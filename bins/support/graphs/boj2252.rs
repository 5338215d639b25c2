//! Lining up: a topological order.

use crate::kit::{Lines, Problem, Source, Tokens, Trial};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "3 1 1 2",
        right: &["1 2 3", "3 1 2"],
        wrong: &["2 1 3", "1 2 2", "1 2", "1 2 3 4"],
    };
    Problem::new(generate, solve).with_certificate(verify, trial)
}

fn generate(source: &mut Source) {
    let (n, m) = (source.count(2, 32_000), source.count(1, 100_000));
    let order = source.permutation(n);
    source.out.line((n, m));
    for _ in 0..m {
        let (a, b) = source.pair(n);
        source.out.line((order[a] + 1, order[b] + 1));
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, false);
    let mut order = Vec::new();
    while let Some(next) = (1..=n).rfind(|to| {
        !order.contains(to) && edges.iter().all(|edge| edge.1 != *to || order.contains(&edge.0))
    }) {
        order.push(next);
    }
    out.row(order);
}

fn verify(input: &mut Tokens, claim: &mut Tokens) {
    let [n, m] = input.sizes();
    let mut places = vec![None; n + 1];
    for place in 0..n {
        places[claim.below(n + 1)] = Some(place);
    }
    claim.require(!places[1..].contains(&None), "someone is missing");
    let obeys = input.edges(m, 0, false).iter().all(|edge| places[edge.0] < places[edge.1]);
    claim.require(obeys, "a pair is in the wrong order");
}
