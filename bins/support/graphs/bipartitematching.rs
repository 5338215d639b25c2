//! Bipartite matching.

use crate::kit::{all_differ, Essence, Lines, Problem, Source, Tokens, Trial};
use crate::naive::{cheapest_matching, reached};
use std::collections::{BTreeSet, HashSet};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "2 2 4 0 0 0 1 1 0 1 1",
        right: &["2 0 0 1 1", "2 0 1 1 0"],
        wrong: &["0", "1 0 0", "2 0 0 1 0"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (lefts, mut rights, m) =
        (source.count(1, 100_000), source.count(1, 100_000), source.count(1, 200_000));
    let shape = source.shape(&["random", "cycle", "line", "paths", "unique"]);
    let mut list = BTreeSet::new();
    if shape == "random" {
        list.extend(
            (0..m).map(|_| (source.random.range(0..lefts), source.random.range(0..rights))),
        );
    } else {
        rights = lefts;
        for at in 0..lefts {
            list.insert((at, at));
            // Paths of every length: each needs a phase of its own from Hopcroft-Karp.
            let ends_path = ((at as f64).sqrt() as usize).pow(2) == at;
            match shape {
                "cycle" => _ = list.insert((at, (at + 1) % lefts)),
                "paths" if ends_path => {}
                "unique" => _ = list.insert((at, source.random.range(at.saturating_sub(20)..=at))),
                _ => _ = list.insert((at, at.saturating_sub(1))),
            }
        }
    }
    let (mut list, names) = (Vec::from_iter(list), [lefts, rights].map(|n| source.permutation(n)));
    source.random.shuffle(&mut list);
    source.out.line((lefts, rights, list.len()));
    for (left, right) in list {
        source.out.line((names[0][left], names[1][right]));
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [lefts, rights, m] = input.sizes();
    let pairs = cheapest_matching(lefts, rights, &input.edges(m, 0, false));
    out.line(pairs.len());
    for (left, right, _) in pairs {
        out.row([left, right]);
    }
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [_, _, m] = input.sizes();
    let (edges, size): (HashSet<_>, _) = (input.pairs(m).into_iter().collect(), claim.below(m + 1));
    let pairs = claim.pairs(size);
    claim.require(pairs.iter().all(|pair| edges.contains(pair)), "a pair is no edge");
    let is_matching =
        all_differ(pairs.iter().map(|pair| pair.0)) && all_differ(pairs.iter().map(|pair| pair.1));
    claim.require(is_matching, "a vertex is in two pairs");
    vec![format!("{size} pairs")]
}

/// Berge's lemma: a matching is the largest if no alternating path joins two single vertices.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let mut listed = claim.clone();
    check(&mut input.clone(), claim);
    let [lefts, rights, m] = input.sizes();
    let (source, size) = (lefts + rights, listed.size());
    let (mut arcs, mut is_single) = (Vec::new(), vec![true; source]);
    for (left, right, _) in listed.edges(size, 0, false) {
        arcs.push((lefts + right, left, 0));
        (is_single[left], is_single[lefts + right]) = (false, false);
    }
    arcs.extend(input.edges(m, 0, false).iter().map(|edge| (edge.0, lefts + edge.1, 0)));
    arcs.extend((0..lefts).filter(|&left| is_single[left]).map(|left| (source, left, 0)));
    let is_reached = reached(source + 1, &arcs, source);
    let can_grow = (lefts..source).any(|right| is_single[right] && is_reached[right]);
    claim.require(!can_grow, "an alternating path makes the matching larger");
}
