//! Sums over components, while edges come and go.

use crate::kit::{Lines, Problem, Source, Tokens, BILLION};
use crate::naive::{both_ways, reached};
use std::collections::{BTreeSet, HashSet};

pub fn problem() -> Problem {
    Problem::new(generate, solve).with_audit(audit)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "dense", "line"]);
    let (n, queries) = (source.count(2, 300_000), source.count(1, 300_000));
    let used =
        if shape == "line" { n } else { (n / if shape == "dense" { 300 } else { 6 }).max(2) };
    source.out.line((n, queries));
    source.row(n, 0, BILLION);
    let (mut list, mut present) = (Vec::new(), HashSet::new());
    for _ in 0..queries {
        let (kind, vertex) = (source.random.range(0..6), source.random.range(0..used));
        let (a, b) = if shape == "line" { (vertex / 2, vertex / 2 + 1) } else { source.pair(used) };
        if kind < 3 && present.insert((a, b)) {
            list.push((a, b));
            source.out.line((0, a, b));
        } else if kind <= 3 && !list.is_empty() {
            let (a, b) = list.swap_remove(source.random.range(0..list.len()));
            present.remove(&(a, b));
            source.out.line(if source.random.chance(0.5) { (1, a, b) } else { (1, b, a) });
        } else if kind == 4 {
            source.out.line((2, vertex, source.random.range(0..=BILLION)));
        } else {
            source.out.line((3, vertex));
        }
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    play(input, |_, _, sum| out.line(sum()));
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    play(input, |query, queries, sum| claim.sampled(query, queries, sum));
}

/// `ask` gets a query's number, how many there are, and the way to its answer.
fn play(input: &mut Tokens, mut ask: impl FnMut(usize, usize, &dyn Fn() -> i64)) {
    let [n, queries] = input.sizes();
    let (mut values, mut edges) = (input.numbers(n), BTreeSet::new());
    for query in 0..queries {
        let [kind, vertex] = input.sizes();
        if kind < 2 {
            let other = input.size();
            let edge = (vertex.min(other), vertex.max(other), 0);
            assert!(if kind == 0 { edges.insert(edge) } else { edges.remove(&edge) });
        } else if kind == 2 {
            values[vertex] += input.number();
        } else {
            ask(query, queries, &|| {
                let near = reached(n, &both_ways(edges.iter().copied()), vertex);
                (0..n).filter(|&other| near[other]).map(|other| values[other]).sum()
            });
        }
    }
}
