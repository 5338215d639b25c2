//! Tree diameter.

use crate::forest::Forest;
use crate::kit::{all_differ, Essence, Lines, Problem, Source, Tokens, Trial, BILLION};
use crate::shapes::SHAPES;
use std::collections::HashMap;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "4 0 1 2 0 2 2 0 3 2",
        right: &["4 3 1 0 2", "4 3 3 0 1"],
        wrong: &["2 2 0 1", "4 3 1 0 1", "4 2 1 2", "4 2 0 1", "0 0"],
    };
    Problem::new(generate, solve).with_check(check, trial)
}

fn generate(source: &mut Source) {
    let (n, top, shape) = (source.count(1, 500_000), source.top(BILLION), source.shape(SHAPES));
    source.out.line(n);
    for edge in source.tree(n, shape) {
        source.out.line((edge, source.random.range(1..=top)));
    }
}

/// The weight of each edge, under both orders of its ends.
type Weights = HashMap<(usize, usize), i64>;

fn read(input: &mut Tokens) -> (usize, Weights) {
    let n = input.size();
    let both_ways = |(a, b, weight)| [((a, b), weight), ((b, a), weight)];
    (n, input.edges(n - 1, 0, true).into_iter().flat_map(both_ways).collect())
}

fn weight_of(path: &[usize], weights: &Weights) -> Option<i64> {
    path.windows(2).map(|pair| weights.get(&(pair[0], pair[1]))).sum()
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let (n, weights) = read(input);
    let tree = Forest::new(n, weights.keys().copied());
    let paths = (0..n * n).map(|pair| tree.path(pair / n, pair % n));
    let best = paths.max_by_key(|path| weight_of(path, &weights)).unwrap();
    out.row([weight_of(&best, &weights).unwrap(), best.len() as i64]);
    out.row(best);
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let ((n, weights), weight) = (read(input), claim.number());
    let path: Vec<usize> = (0..claim.below(n + 1)).map(|_| claim.below(n)).collect();
    claim.require(!path.is_empty(), "the path is empty");
    claim.require(all_differ(path.iter()), "the path repeats a vertex");
    claim.require(weight_of(&path, &weights) == Some(weight), "that is no path of that weight");
    vec![format!("a path of weight {weight}")]
}
