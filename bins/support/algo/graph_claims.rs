//! The checker's rules for answers about graphs.

use crate::{all_differ, tokens::Tokens, Essence};
use std::collections::{HashMap, HashSet};

pub fn path(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m, start, goal] = input.sizes();
    let weights: HashMap<_, _> =
        input.edges(m, 0, true).into_iter().map(|(a, b, weight)| ((a, b), weight)).collect();
    let length = claim.number();
    if length == -1 {
        return vec!["no path".into()];
    }
    let (mut path, mut total) = (vec![start], 0);
    for _ in 0..claim.below(n) {
        let edge = (claim.below(n), claim.below(n));
        claim.require(path.last() == Some(&edge.0), "an edge does not start where the path is");
        total += weights
            .get(&edge)
            .unwrap_or_else(|| claim.refuse(&format!("there is no edge {edge:?}")));
        path.push(edge.1);
    }
    claim.require(path.last() == Some(&goal), "the path does not end at the goal");
    claim.require(all_differ(path.iter()), "the path repeats a vertex");
    claim.require(total == length, "the edges do not add up to the length");
    vec![format!("a path of length {length}")]
}

fn read_groups(n: usize, claim: &mut Tokens) -> Vec<Vec<usize>> {
    (0..claim.size()).map(|_| (0..claim.size()).map(|_| claim.below(n)).collect()).collect()
}

fn as_sets(mut groups: Vec<Vec<usize>>) -> Essence {
    for group in &mut groups {
        group.sort_unstable();
    }
    groups.sort_unstable();
    groups.iter().map(|group| format!("the group {group:?}")).collect()
}

pub fn groups(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    as_sets(read_groups(input.size(), claim))
}

pub fn ordered_groups(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m] = input.sizes();
    let (groups, mut lines) = (read_groups(n, claim), vec![0; n]);
    for (line, group) in groups.iter().enumerate() {
        for &vertex in group {
            lines[vertex] = line;
        }
    }
    let leads_on = input.edges(m, 0, false).iter().all(|edge| lines[edge.0] <= lines[edge.1]);
    claim.require(leads_on, "an edge leads to an earlier group");
    as_sets(groups)
}

pub fn truth_values(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let (_, _, [n, m]) = (input.word(), input.word(), input.sizes());
    let verdict = format!("{} {}", claim.word(), claim.word());
    if verdict == "s SATISFIABLE" {
        let (mark, literals) = (claim.word(), claim.numbers(n + 1));
        let variables = literals.iter().map(|literal| literal.unsigned_abs() as usize);
        claim.require(
            mark == "v" && variables.eq((1..=n).chain([0])),
            "expected v, each variable, and 0",
        );
        let holds = |literal: &i64| literals[literal.unsigned_abs() as usize - 1] == *literal;
        claim.require(
            input.table(m, 3).iter().all(|clause| clause[..2].iter().any(holds)),
            "a clause is false",
        );
    }
    vec![verdict]
}

pub fn spanning_tree(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m] = input.sizes();
    let (edges, weight) = (input.edges(m, 0, true), claim.number());
    let (mut neighbours, mut total) = (vec![Vec::new(); n], 0);
    for _ in 1..n {
        let (a, b, weight) = edges[claim.below(m)];
        neighbours[a].push(b);
        neighbours[b].push(a);
        total += weight;
    }
    let (mut pending, mut is_reached) = (vec![0], vec![false; n]);
    while let Some(vertex) = pending.pop() {
        is_reached[vertex] = true;
        pending.append(&mut neighbours[vertex]);
    }
    claim.require(!is_reached.contains(&false), "the edges do not connect the graph");
    claim.require(total == weight, "the edges do not add up to the weight");
    vec![format!("a tree of weight {weight}")]
}

pub fn matching(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [_, _, m] = input.sizes();
    let (edges, size): (HashSet<_>, _) = (input.pairs(m).into_iter().collect(), claim.below(m + 1));
    let pairs = claim.pairs(size);
    claim.require(pairs.iter().all(|pair| edges.contains(pair)), "a pair is no edge");
    let is_matching =
        all_differ(pairs.iter().map(|pair| pair.0)) && all_differ(pairs.iter().map(|pair| pair.1));
    claim.require(is_matching, "a vertex is in two pairs");
    vec![format!("{size} pairs")]
}

pub fn assignment(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let (n, cost) = (input.size(), claim.number());
    let columns: Vec<usize> = (0..n).map(|_| claim.below(n)).collect();
    claim.require(all_differ(columns.iter()), "two rows share a column");
    let total: i64 = columns.iter().map(|&col| input.numbers(n)[col]).sum();
    claim.require(total == cost, "the cells do not add up to the cost");
    vec![format!("a cost of {cost}")]
}

pub fn order(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m] = input.sizes();
    let mut places = vec![None; n + 1];
    for place in 0..n {
        places[claim.below(n + 1)] = Some(place);
    }
    claim.require(!places[1..].contains(&None), "someone is missing");
    let obeys = input.edges(m, 0, false).iter().all(|edge| places[edge.0] < places[edge.1]);
    claim.require(obeys, "a pair is in the wrong order");
    Vec::new()
}
