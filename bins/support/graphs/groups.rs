//! Answers that are groups of vertices: their number, and then each with its size first.

use crate::kit::{Essence, Lines, Tokens};
use crate::naive::{reached, Edge};

pub fn write_groups(groups: Vec<Vec<usize>>, out: &mut Lines) {
    out.line(groups.len());
    for group in groups {
        out.row([vec![group.len()], group].concat());
    }
}

/// Every vertex must be in some group.
pub fn read_groups(n: usize, claim: &mut Tokens) -> Vec<Vec<usize>> {
    let groups: Vec<Vec<usize>> =
        (0..claim.size()).map(|_| (0..claim.size()).map(|_| claim.below(n)).collect()).collect();
    let mut is_listed = vec![false; n];
    for &vertex in groups.iter().flatten() {
        is_listed[vertex] = true;
    }
    claim.require(!is_listed.contains(&false), "a vertex is in no group");
    groups
}

fn sorted(mut groups: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    for group in &mut groups {
        group.sort_unstable();
    }
    groups.sort_unstable();
    groups
}

pub fn as_sets(groups: Vec<Vec<usize>>) -> Essence {
    sorted(groups).iter().map(|group| format!("the group {group:?}")).collect()
}

/// The claim must have just these groups, in any order.
pub fn require_groups(n: usize, expected: Vec<Vec<usize>>, claim: &mut Tokens) {
    let found = read_groups(n, claim);
    claim.require(sorted(found) == sorted(expected), "these are not the components");
}

pub fn check_groups(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    as_sets(read_groups(input.size(), claim))
}

/// The vertices that reach each other. A group comes before those that it reaches.
pub fn mutual_groups(n: usize, edges: &[Edge]) -> Vec<Vec<usize>> {
    let reach: Vec<_> = (0..n).map(|from| reached(n, edges, from)).collect();
    let mut groups: Vec<Vec<usize>> =
        (0..n).map(|a| (0..n).filter(|&b| reach[a][b] && reach[b][a]).collect()).collect();
    groups.sort_by_key(|group| (reach[group[0]].iter().filter(|&&near| !near).count(), group[0]));
    groups.dedup();
    groups
}
