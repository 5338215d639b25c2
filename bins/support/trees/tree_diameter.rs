//! Tree diameter.

use crate::forest::Forest;
use crate::kit::{all_differ, Essence, Lines, Problem, Source, Tokens, Trial, BILLION};
use crate::rooted::from_leaves;
use crate::shapes::SHAPES;
use std::collections::HashMap;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "4 0 1 2 0 2 2 0 3 2",
        right: &["4 3 1 0 2", "4 3 3 0 1"],
        wrong: &["2 2 0 1", "4 3 1 0 1", "4 2 1 2", "4 2 0 1", "0 0"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (n, top, shape) =
        (source.small_count(1, 60, 500_000), source.top(BILLION), source.shape(SHAPES));
    source.out.line(n);
    for edge in source.tree(n, shape) {
        source.out.line((edge, source.random.range(1..=top)));
    }
}

/// The weight of each edge, under its lesser end and its greater.
type Weights = HashMap<(usize, usize), i64>;

fn read(input: &mut Tokens) -> (usize, Weights) {
    let n = input.size();
    let edges = input.edges(n - 1, 0, true).into_iter();
    (n, edges.map(|(a, b, weight)| ((a.min(b), a.max(b)), weight)).collect())
}

fn weight_of(path: &[usize], weights: &Weights) -> Option<i64> {
    path.windows(2).map(|pair| weights.get(&(pair[0].min(pair[1]), pair[0].max(pair[1])))).sum()
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let (n, weights) = read(input);
    let tree = Forest::new(n, weights.keys().copied());
    let paths = (0..n * n).map(|pair| tree.path(pair / n, pair % n));
    let best = paths.max_by_key(|path| weight_of(path, &weights)).unwrap();
    out.row([weight_of(&best, &weights).unwrap(), best.len() as i64]);
    out.row(best);
}

fn claimed_weight(n: usize, weights: &Weights, claim: &mut Tokens) -> i64 {
    let weight = claim.number();
    let path: Vec<usize> = (0..claim.below(n + 1)).map(|_| claim.below(n)).collect();
    claim.require(!path.is_empty(), "the path is empty");
    claim.require(all_differ(path.iter()), "the path repeats a vertex");
    claim.require(weight_of(&path, weights) == Some(weight), "that is no path of that weight");
    weight
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let (n, weights) = read(input);
    vec![format!("a path of weight {}", claimed_weight(n, &weights, claim))]
}

/// No path is heavier: at each vertex, no two ways down add up to more.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let (n, weights) = read(input);
    let (claimed, mut deepest) = (claimed_weight(n, &weights, claim), vec![0; n]);
    for (vertex, parent) in from_leaves(n, weights.keys().copied()) {
        let down = deepest[vertex] + weight_of(&[vertex, parent], &weights).unwrap();
        claim.require(down + deepest[parent] <= claimed, "another path is heavier");
        deepest[parent] = down.max(deepest[parent]);
    }
}
