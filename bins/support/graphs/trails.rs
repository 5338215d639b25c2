//! The two problems on Euler trails.

use crate::kit::{all_differ, Essence, Lines, Source, Tokens};
use crate::naive::{both_ways, reached, Edge};
use crate::shapes::{edges, write_graph};

pub fn write_tests(source: &mut Source, is_directed: bool) {
    let shape = source.shape(&["random", "walk", "cycle", "few-vertices", "many-tests"]);
    let tests = if shape == "many-tests" { source.small_count(1, 5, 50_000) } else { 1 };
    source.out.line(tests);
    for _ in 0..tests {
        let n = source.count(1, if shape == "few-vertices" { 3 } else { 200_000 / tests });
        let m = source.count(0, 200_000 / tests);
        let mut list = if shape == "random" || shape == "cycle" {
            edges(source, n, m, shape, true)
        } else {
            let stops = source.values(m + 1, 0, n as i64 - 1);
            stops.windows(2).map(|pair| (pair[0] as usize, pair[1] as usize)).collect()
        };
        for edge in &mut list {
            if !is_directed && source.random.chance(0.5) {
                *edge = (edge.1, edge.0);
            }
        }
        source.random.shuffle(&mut list);
        write_graph(source, n, &list);
    }
}

/// Where an edge leads from `at`, if it may be taken there.
fn across((a, b, _): Edge, at: usize, is_directed: bool) -> Option<usize> {
    (a == at || b == at && !is_directed).then_some(a ^ b ^ at)
}

/// Fleury's rule: take an edge after which all that are left can still be reached.
fn trail(edges: &[Edge], start: usize, is_directed: bool) -> Option<[Vec<usize>; 2]> {
    let reaches_all = |from: usize, left: &[usize]| {
        let (mut seen, mut left) = (vec![from], left.to_vec());
        while let Some(at) = seen.pop() {
            seen.extend(left.iter().filter_map(|&index| across(edges[index], at, is_directed)));
            left.retain(|&index| across(edges[index], at, is_directed).is_none());
        }
        left.is_empty()
    };
    let (mut vertices, mut taken) = (vec![start], Vec::new());
    while taken.len() < edges.len() {
        let left = Vec::from_iter((0..edges.len()).filter(|index| !taken.contains(index)));
        let (index, to) = left.iter().find_map(|&index| {
            let to = across(edges[index], vertices[taken.len()], is_directed)?;
            let rest = Vec::from_iter(left.iter().copied().filter(|&other| other != index));
            reaches_all(to, &rest).then_some((index, to))
        })?;
        vertices.push(to);
        taken.push(index);
    }
    Some([vertices, taken])
}

pub fn solve_tests(input: &mut Tokens, out: &mut Lines, is_directed: bool) {
    for _ in 0..input.size() {
        let [n, m] = input.sizes();
        let edges = input.edges(m, 0, false);
        let found = (0..n).find_map(|start| trail(&edges, start, is_directed));
        out.line(if found.is_some() { "Yes" } else { "No" });
        for row in found.into_iter().flatten() {
            out.row(row);
        }
    }
}

pub fn check_tests(input: &mut Tokens, claim: &mut Tokens, is_directed: bool) -> Essence {
    let mut verdicts = Vec::new();
    for _ in 0..input.size() {
        let [n, m] = input.sizes();
        let (edges, verdict) = (input.edges(m, 0, false), claim.word());
        if verdict == "Yes" {
            let vertices: Vec<usize> = (0..=m).map(|_| claim.below(n)).collect();
            let taken: Vec<usize> = (0..m).map(|_| claim.below(m)).collect();
            claim.require(all_differ(taken.iter()), "an edge is repeated");
            for (pair, &index) in vertices.windows(2).zip(&taken) {
                let joins = across(edges[index], pair[0], is_directed) == Some(pair[1]);
                claim.require(joins, "an edge does not lead to the next vertex");
            }
        }
        verdicts.push(verdict.into());
    }
    verdicts
}

/// A trail proves a `Yes`. Euler's conditions decide a `No`.
pub fn audit_tests(input: &mut Tokens, claim: &mut Tokens, is_directed: bool) {
    let verdicts = check_tests(&mut input.clone(), claim, is_directed);
    input.size();
    for verdict in verdicts {
        let [n, m] = input.sizes();
        let edges = input.edges(m, 0, false);
        let is_right = verdict == "Yes" || (verdict == "No" && !has_trail(n, edges, is_directed));
        claim.require(is_right, &format!("the verdict {verdict} is wrong"));
    }
}

fn has_trail(n: usize, edges: Vec<Edge>, is_directed: bool) -> bool {
    let Some(&(start, _, _)) = edges.first() else { return true };
    let mut surplus = vec![0i64; n];
    for &(from, to, _) in &edges {
        surplus[from] += 1;
        surplus[to] -= 1;
    }
    let ends: i64 =
        surplus.iter().map(|left| if is_directed { left.abs() } else { left.abs() % 2 }).sum();
    let near = reached(n, &both_ways(edges.iter().copied()), start);
    ends <= 2 && edges.iter().all(|edge| near[edge.0])
}
