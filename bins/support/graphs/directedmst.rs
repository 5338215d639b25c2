//! Directed minimum spanning tree.

use crate::kit::{Essence, Lines, Problem, Source, Tokens, Trial, BILLION};
use crate::naive::{reached, Edge};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

pub fn problem() -> Problem {
    let trial = Trial {
        input: "3 4 0 0 1 2 0 2 2 1 2 1 2 1 1",
        right: &["3 0 0 1", "3 0 2 0"],
        wrong: &["2 0 2 1", "4 0 0 0", "3 0 0 0", "3 1 0 1"],
    };
    Problem::new(generate, solve).with_check(check, trial).with_audit(audit)
}

fn generate(source: &mut Source) {
    let shape = source.shape(&["random", "nested", "line"]);
    let (m, top) = (source.small_count(0, 25, 200_000), source.top(BILLION));
    let n = if shape == "line" { m + 1 } else { m / 3 + 1 };
    let n = if source.is_largest() { n.min(200_000) } else { n.min(10) };
    let mut weights = BTreeMap::new();
    for (parent, child) in
        source.parents(n, if shape == "random" { shape } else { "line" }).into_iter().zip(1..)
    {
        weights.insert((parent, child), source.random.range(0..=top));
    }
    // Free edges back toward the root make each cycle close inside the next.
    for child in (2..n).filter(|_| shape == "nested") {
        weights.insert((child, child - 1), 0);
    }
    for _ in weights.len()..m {
        let (a, b) = (source.random.range(0..n), source.random.range(0..n));
        if a != b {
            weights.entry((a, b)).or_insert(source.random.range(0..=top));
        }
    }
    let (mut list, names) = (Vec::from_iter(weights), source.permutation(n));
    source.random.shuffle(&mut list);
    source.out.line((n, list.len(), names[0]));
    for ((a, b), weight) in list {
        source.out.line((names[a], names[b], weight));
    }
}

/// The best tree on each set of vertices, grown an edge at a time.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let [n, m, root] = input.sizes();
    let edges = input.edges(m, 0, true);
    let mut best = vec![(i64::MAX, Vec::new()); 1 << n];
    best[1 << root] = (0, vec![root; n]);
    for set in 0..best.len() {
        for &(from, to, weight) in &edges {
            if best[set].0 < i64::MAX && set >> from & 1 == 1 && set >> to & 1 == 0 {
                let mut grown = (best[set].0 + weight, best[set].1.clone());
                grown.1[to] = from;
                best[set | 1 << to] = grown.min(best[set | 1 << to].clone());
            }
        }
    }
    let (weight, parents) = best.pop().unwrap();
    out.line(weight);
    out.row(parents);
}

fn check(input: &mut Tokens, claim: &mut Tokens) -> Essence {
    let [n, m, root] = input.sizes();
    let weights: HashMap<_, _> =
        input.edges(m, 0, true).into_iter().map(|(a, b, weight)| ((a, b), weight)).collect();
    let (total, mut tree) = (claim.number(), Vec::<Edge>::new());
    for child in 0..n {
        let parent = claim.below(n);
        match weights.get(&(parent, child)) {
            Some(&weight) if child != root => tree.push((parent, child, weight)),
            _ => claim.require(child == root && parent == root, "a parent is wrong"),
        }
    }
    claim.require(!reached(n, &tree, root).contains(&false), "the parents form a cycle");
    let sum: i64 = tree.iter().map(|edge| edge.2).sum();
    claim.require(sum == total, "the edges do not add up to the weight");
    vec![format!("a tree of weight {total}")]
}

fn audit(input: &mut Tokens, claim: &mut Tokens) {
    let total = claim.clone().number();
    check(&mut input.clone(), claim);
    let [n, m, root] = input.sizes();
    let least = least_weight(n, &input.edges(m, 0, true), root);
    claim.require(total == least, &format!("the least weight is {least}"));
}

/// Vertices that have been contracted, and the edges into them with their starts.
#[derive(Clone, Default)]
struct Group {
    members: Vec<usize>,
    entering: BinaryHeap<(Reverse<i64>, usize)>,
    /// What is still to be taken off each weight.
    paid: i64,
}

impl Group {
    fn size(&self) -> usize {
        self.members.len() + self.entering.len()
    }
}

/// Edmonds' method: walk back along the cheapest edges, pay for them, and contract each cycle.
fn least_weight(n: usize, edges: &[Edge], root: usize) -> i64 {
    let mut groups =
        Vec::from_iter((0..n).map(|vertex| Group { members: vec![vertex], ..Group::default() }));
    for &(from, to, weight) in edges {
        groups[to].entering.push((Reverse(weight), from));
    }
    let (mut group_of, mut total) = (Vec::from_iter(0..n), 0);
    // For each group, the start of the walk that reached it.
    let mut walk_of = vec![None; n];
    walk_of[root] = Some(n);
    for start in 0..n {
        let (mut at, mut walk) = (group_of[start], Vec::new());
        while walk_of[at].is_none() {
            let (Reverse(weight), from) = groups[at].entering.pop().unwrap();
            if group_of[from] == at {
                continue;
            }
            total += weight - groups[at].paid;
            groups[at].paid = weight;
            walk_of[at] = Some(start);
            walk.push(at);
            at = group_of[from];
            if walk_of[at] == Some(start) {
                let cycle = walk.split_off(walk.iter().rposition(|&group| group == at).unwrap());
                at = contract(&cycle, &mut groups, &mut group_of);
                walk_of[at] = None;
            }
        }
    }
    total
}

/// Moves the groups of a cycle into the largest of them, and returns that one.
fn contract(cycle: &[usize], groups: &mut [Group], group_of: &mut [usize]) -> usize {
    let largest = *cycle.iter().max_by_key(|&&group| groups[group].size()).unwrap();
    for &group in cycle.iter().filter(|&&group| group != largest) {
        let (old, new) = (std::mem::take(&mut groups[group]), &mut groups[largest]);
        for (Reverse(weight), from) in old.entering {
            new.entering.push((Reverse(weight - old.paid + new.paid), from));
        }
        for member in old.members {
            group_of[member] = largest;
            new.members.push(member);
        }
    }
    largest
}
