//! Matching in a general graph.

use crate::kit::field::{arbitrary_vector, reduce};
use crate::kit::{all_differ, Essence, Lines, Problem, Source, Tokens, Trial, P};
use crate::naive::{both_ways, Edge};
use crate::shapes::write_by_density;
use ricochet::random::Random;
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
    write_by_density(source, 40, 500);
}

/// Half the rank of Tutte's matrix, with arbitrary numbers for its unknowns.
fn largest_size(n: usize, edges: &[Edge]) -> usize {
    let mut rows = vec![vec![0; n]; n];
    for (&(a, b, _), value) in edges.iter().zip(arbitrary_vector(edges.len())) {
        (rows[a][b], rows[b][a]) = (value, P - value);
    }
    reduce(&mut rows, n).0.len() / 2
}

/// Single vertices take partners at random, from others if need be, until the size is the largest.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, false);
    let (size, arcs) = (largest_size(n, &edges), both_ways(edges));
    let (mut partners, mut pairs, mut random) = (vec![None; n], 0, Random::new(1));
    while pairs < size {
        let &(single, wanted, _) = random.pick(&arcs);
        if partners[single].is_none() {
            match partners[wanted] {
                Some(left) => partners[left] = None,
                None => pairs += 1,
            }
            (partners[single], partners[wanted]) = (Some(wanted), Some(single));
        }
    }
    out.line(size);
    for (a, b, _) in arcs {
        if a < b && partners[a] == Some(b) {
            out.row([a, b]);
        }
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
