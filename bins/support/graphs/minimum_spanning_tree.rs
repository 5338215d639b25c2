//! Minimum spanning tree.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial, BILLION};
use crate::naive::{both_ways, least_tree, reached, weight_of};
use crate::sets::Sets;
use crate::shapes::edges;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "3 5 0 1 1 1 2 1 0 2 1 0 1 1 1 2 2",
        right: &["2 0 1", "2 1 2"],
        wrong: &["2 0 3", "2 0 0", "1 0 1", "3 0 4"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let (m, top) = (source.count(0, 500_000), source.top(BILLION));
    let shape = source.shape(&["random", "line", "star"]);
    let n = if shape == "random" { m / 3 + 1 } else { m.max(1) };
    let mut list = source.tree(n, shape);
    list.extend(edges(source, n, m + 1 - n, "random", true));
    source.out.line((n, m));
    for edge in list {
        source.out.line((edge, source.random.range(0..=top)));
    }
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    let edges = input.edges(m, 0, true);
    let chosen = least_tree(n, &edges, 0);
    out.line(weight_of(&edges, &chosen));
    out.row(chosen);
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m] = input.sizes();
    let (edges, weight) = (input.edges(m, 0, true), claim.number());
    let chosen: Vec<usize> = (1..n).map(|_| claim.below(m)).collect();
    let tree = both_ways(chosen.iter().map(|&index| edges[index]));
    claim.require(!reached(n, &tree, 0).contains(&false), "the edges do not connect the graph");
    claim.require(weight_of(&edges, &chosen) == weight, "the edges do not add up to the weight");
    vec![format!("a tree of weight {weight}")]
}

/// A tree is the least if the ends of each other edge are joined by edges that are no heavier.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let mut listed = claim.clone();
    check(&mut input.clone(), claim);
    let ([n, m], _weight) = (input.sizes(), listed.number());
    let (edges, mut is_left_out) = (input.edges(m, 0, true), vec![true; m]);
    for _ in 1..n {
        is_left_out[listed.size()] = false;
    }
    let mut order: Vec<_> = (0..m).map(|at| (edges[at].2, is_left_out[at], at)).collect();
    order.sort_unstable();
    let mut joined = Sets::new(n);
    for (_, is_left_out, at) in order {
        let (a, b, _) = edges[at];
        if is_left_out {
            claim.require(joined.leader(a) == joined.leader(b), "a lighter edge was left out");
        } else {
            joined.merge(a, b);
        }
    }
}
