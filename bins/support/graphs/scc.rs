//! Strongly connected components.

use crate::groups::{as_sets, mutual_groups, read_groups, write_groups};
use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial};
use crate::naive::{reached, Edge};
use crate::shapes::write_plain;

pub fn problem() -> Problem {
    let trial = Trial {
        input: "3 2 0 1 0 2",
        right: &["3 1 0 1 1 1 2", "3 1 0 1 2 1 1"],
        wrong: &["3 1 1 1 0 1 2", "2 1 0 2 1 2", "1 3 0 1 2"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    write_plain(source, 500_000, true);
}

fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m] = input.sizes();
    write_groups(mutual_groups(n, &input.edges(m, 0, false)), out);
}

/// The claimed groups, and the edges that lie inside one. No other edge may lead backwards.
fn read_order(input: &mut Tokens, claim: &mut Tokens) -> (Vec<Vec<usize>>, Vec<Edge>) {
    let [n, m] = input.sizes();
    let (groups, mut lines) = (read_groups(n, claim), vec![0; n]);
    for (line, group) in groups.iter().enumerate() {
        claim.require(!group.is_empty(), "a group is empty");
        for &vertex in group {
            lines[vertex] = line;
        }
    }
    claim.require(groups.iter().flatten().count() == n, "a vertex is listed twice");
    let mut edges = input.edges(m, 0, false);
    let leads_on = edges.iter().all(|edge| lines[edge.0] <= lines[edge.1]);
    claim.require(leads_on, "an edge leads to an earlier group");
    edges.retain(|edge| lines[edge.0] == lines[edge.1]);
    (groups, edges)
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    as_sets(read_order(input, claim).0)
}

/// No cycle leaves a group, so it remains that each group's first vertex reaches the rest, and they it.
fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let n = input.clone().size();
    let (groups, inside) = read_order(input, claim);
    let turned = inside.iter().map(|&(from, to, _)| (to, from, 0)).collect();
    for mut edges in [inside, turned] {
        edges.extend(groups.iter().map(|group| (n, group[0], 0)));
        let is_whole = !reached(n + 1, &edges, n).contains(&false);
        claim.require(is_whole, "a group is not strongly connected");
    }
}
