//! Matching in a general graph.

use crate::kit::{all_differ, Essence, Lines, Problem, Source, Tokens, Trial};
use crate::naive::both_ways;
use crate::shapes::write_by_density;
use std::collections::HashSet;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "4 4 0 1 1 2 2 3 3 0",
        right: &["2 0 1 2 3", "2 2 1 0 3"],
        wrong: &["1 0 1", "2 0 2 1 3", "2 0 1 1 2"],
    };
    Problem::new(generate, solve).with_check(check, trial)
}

fn generate(source: &mut Source) {
    write_by_density(source, 13, 500);
}

/// The best matching within each set of vertices.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, false);
    let mut best: Vec<Vec<[usize; 2]>> = vec![Vec::new(); 1 << n];
    for set in 0..best.len() {
        for &(a, b, _) in edges.iter().filter(|edge| set >> edge.0 & set >> edge.1 & 1 == 1) {
            let rest = set ^ 1 << a ^ 1 << b;
            if best[rest].len() >= best[set].len() {
                best[set] = [&best[rest][..], &[[a, b]]].concat();
            }
        }
    }
    let pairs = best.pop().unwrap();
    out.line(pairs.len());
    for pair in pairs {
        out.row(pair);
    }
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m] = input.sizes();
    let edges: HashSet<_> = both_ways(input.edges(m, 0, false)).into_iter().collect();
    let ends: Vec<usize> = (0..2 * claim.below(n)).map(|_| claim.below(n)).collect();
    claim.require(all_differ(ends.iter()), "a vertex is in two pairs");
    let are_edges = ends.chunks(2).all(|pair| edges.contains(&(pair[0], pair[1], 0)));
    claim.require(are_edges, "a pair is no edge");
    vec![format!("{} pairs", ends.len() / 2)]
}
