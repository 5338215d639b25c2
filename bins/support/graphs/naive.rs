//! What the references share. Nearly all of it is relaxing every edge until none helps, or a flood.

use crate::kit::{Lines, Tokens};

pub type Edge = (usize, usize, i64);
/// A distance, and the index of the last edge.
pub type Routes = Vec<Option<(i64, usize)>>;

/// `None` on a negative cycle.
pub fn routes(n: usize, edges: &[Edge], start: usize) -> Option<Routes> {
    let mut best: Routes = vec![None; n];
    best[start] = Some((0, usize::MAX));
    for _ in 0..=n {
        let old = best.clone();
        for (index, &(from, to, weight)) in edges.iter().enumerate() {
            let Some((distance, _)) = best[from] else { continue };
            if best[to].map_or(true, |(known, _)| distance + weight < known) {
                best[to] = Some((distance + weight, index));
            }
        }
        if best == old {
            return Some(best);
        }
    }
    None
}

/// The indices of a shortest path's edges, from the last.
pub fn path(n: usize, edges: &[Edge], start: usize, mut goal: usize) -> Option<Vec<usize>> {
    let (best, mut path) = (routes(n, edges, start)?, Vec::new());
    while goal != start {
        path.push(best[goal]?.1);
        goal = edges[best[goal]?.1].0;
    }
    Some(path)
}

pub fn both_ways(edges: impl IntoIterator<Item = Edge>) -> Vec<Edge> {
    edges.into_iter().flat_map(|(a, b, weight)| [(a, b, weight), (b, a, weight)]).collect()
}

/// The edges of a cheapest largest matching. Each cheapest augmenting path is turned round.
pub fn cheapest_matching(lefts: usize, rights: usize, offers: &[Edge]) -> Vec<Edge> {
    let (source, sink) = (lefts + rights, lefts + rights + 1);
    let mut arcs: Vec<Edge> =
        offers.iter().map(|&(left, right, cost)| (left, lefts + right, cost)).collect();
    arcs.extend((0..source).map(|vertex| {
        if vertex < lefts {
            (source, vertex, 0)
        } else {
            (vertex, sink, 0)
        }
    }));
    while let Some(path) = path(sink + 1, &arcs, source, sink) {
        for index in path {
            arcs[index] = (arcs[index].1, arcs[index].0, -arcs[index].2);
        }
    }
    offers.iter().zip(arcs).filter(|(_, arc)| arc.0 >= lefts).map(|(offer, _)| *offer).collect()
}

/// Which vertices `start` reaches.
pub fn reached(n: usize, edges: &[Edge], start: usize) -> Vec<bool> {
    let mut onward = vec![Vec::new(); n];
    for &(from, to, _) in edges {
        onward[from].push(to);
    }
    let (mut pending, mut is_reached) = (vec![start], vec![false; n]);
    while let Some(vertex) = pending.pop() {
        is_reached[vertex] = true;
        pending.append(&mut onward[vertex]);
    }
    is_reached
}

/// The edges whose indices `keeps` takes.
pub fn picked(edges: &[Edge], keeps: impl Fn(usize) -> bool) -> Vec<Edge> {
    (0..edges.len()).filter(|&index| keeps(index)).map(|index| edges[index]).collect()
}

/// Prim's method: the indices of the edges of a least tree on all that `start` reaches.
pub fn least_tree(n: usize, edges: &[Edge], start: usize) -> Vec<usize> {
    let mut is_in: Vec<bool> = (0..n).map(|vertex| vertex == start).collect();
    let mut chosen = Vec::new();
    loop {
        let leaving = (0..edges.len()).filter(|&at| is_in[edges[at].0] != is_in[edges[at].1]);
        let Some(index) = leaving.min_by_key(|&at| edges[at].2) else { return chosen };
        (is_in[edges[index].0], is_in[edges[index].1]) = (true, true);
        chosen.push(index);
    }
}

pub fn weight_of(edges: &[Edge], indices: &[usize]) -> i64 {
    indices.iter().map(|&index| edges[index].2).sum()
}

/// An audit for a problem whose reference is quick enough at the largest size.
pub fn audit_by(solve: fn(&mut Tokens, &mut Lines), input: &mut Tokens, claim: &mut Tokens) {
    let mut answer = Lines::default();
    solve(input, &mut answer);
    for expected in answer.into_text().split_whitespace() {
        let found = claim.word();
        claim.require(found == expected, &format!("expected {expected}, found {found}"));
    }
}
