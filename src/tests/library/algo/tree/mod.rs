//! Trees, against a search for each path.

mod ancestors;
mod centroids;
mod dynamic_dp;
mod headroom;
mod heaviest_edge;
mod heavy_paths;
mod link_cut;
mod panics;
mod path_sums;
mod path_tree;
mod reroot;
mod rooted;
mod shapes;
mod virtual_tree;
mod walks;

use crate::algo::*;
use ricochet::algo::prelude::*;

fn random_tree(random: &mut Random) -> (usize, Edges) {
    let (n, reach) = (random.range(1..20usize), random.range(1..20));
    let mut names = Vec::from_iter(0..n);
    random.shuffle(&mut names);
    let mut edges = Vec::from_iter((1..n).map(|at| {
        (names[at], names[random.range(at.saturating_sub(reach)..at)], random.range(-5..9))
    }));
    random.shuffle(&mut edges);
    (n, edges)
}

/// The vertices from `from` to `to`, and the weight between them.
fn route(edges: &Edges, from: usize, to: usize) -> Option<(Vec<usize>, i64)> {
    let arcs = both_ways(edges);
    let mut pending = vec![(vec![from], 0)];
    loop {
        let (path, weight) = pending.pop()?;
        if path.last() == Some(&to) {
            return Some((path, weight));
        }
        for arc in arcs.iter().filter(|arc| path.last() == Some(&arc.0) && !path.contains(&arc.1)) {
            pending.push(([&path[..], &[arc.1]].concat(), weight + arc.2));
        }
    }
}

/// The indices of the edges from `from` to `to`, in order.
fn edges_between(edges: &Edges, from: usize, to: usize) -> Vec<usize> {
    let joins = |pair: &[usize]| {
        edges.iter().position(|edge| pair.contains(&edge.0) && pair.contains(&edge.1)).unwrap()
    };
    route(edges, from, to).unwrap().0.windows(2).map(joins).collect()
}
