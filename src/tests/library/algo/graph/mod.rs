//! Graphs, against their definitions: walks of every length, every cut and every flow.

mod adjacency;
mod arborescence;
mod assignment;
mod balance;
mod bellman_ford;
mod bipartite_colouring;
mod blossom;
mod bounded_flow;
mod circulation;
mod cliques;
mod colouring;
mod components;
mod connected;
mod connectivity;
mod cuts;
mod cycles;
mod dijkstra;
mod dominators;
mod edge_colouring;
mod euler;
mod exact_cover;
mod floyd_warshall;
mod functional;
pub(super) mod headroom;
mod independent_set;
mod largest_clique;
mod matching;
mod matrix_tree;
mod max_flow;
mod min_cost_flow;
mod min_cuts;
mod network;
mod panics;
mod prim;
mod shortest_walks;
mod spanning;
mod stable_marriage;
mod steiner;
mod strong;
mod topological;
mod traversal;
mod two_sat;
mod vertex_cover;
mod weight;

use crate::algo::*;
use ricochet::algo::prelude::*;

fn pieces(n: usize, edges: &[(usize, usize, i64)]) -> usize {
    let reach = closure(n, &both_ways(edges));
    (0..n).filter(|&vertex| !reach[vertex][..vertex].contains(&true)).count()
}

fn picked(edges: &Edges, keeps: impl Fn(usize) -> bool) -> Edges {
    (0..edges.len()).filter(|&index| keeps(index)).map(|index| edges[index]).collect()
}

fn assert_parts(parts: &Components, reach: &[Vec<bool>]) {
    let groups = parts.groups();
    for (a, row) in reach.iter().enumerate() {
        assert!(groups[parts.of(a)]
            .iter()
            .copied()
            .eq((0..row.len()).filter(|&b| row[b] && reach[b][a])));
    }
    let mut lent = Vec::new();
    parts.each_group(|group| lent.push(group.to_vec()));
    assert!(lent == groups && groups.len() == parts.component_count() && !groups.contains(&vec![]));
}

/// What leaves vertex 0, if these flows are kept at each vertex but the first and the last.
fn amount(n: usize, edges: &Edges, flows: &[i64]) -> Option<i64> {
    let mut surplus = vec![0; n];
    for (edge, flow) in edges.iter().zip(flows) {
        assert!((0..=edge.2).contains(flow));
        surplus[edge.0] += flow;
        surplus[edge.1] -= flow;
    }
    surplus[1..n - 1].iter().all(|&left| left == 0).then_some(surplus[0])
}

fn assert_paths(paths: &Paths<i64>, n: usize, edges: &Edges, sources: &[usize]) {
    for (vertex, best) in walks(n, edges, sources, n).into_iter().enumerate() {
        assert_eq!(paths.distance(vertex), best);
        assert_eq!(paths.to(vertex).is_some(), best.is_some());
        let Some(path) = paths.to(vertex) else { continue };
        let weight = |pair: &[usize]| {
            edges.iter().filter(|edge| [edge.0, edge.1] == pair).map(|edge| edge.2).min()
        };
        assert_eq!(path.windows(2).map(weight).sum::<Option<i64>>(), best);
        assert!(sources.contains(&path[0]) && path.last() == Some(&vertex));
        assert!(sorted(path).windows(2).all(|pair| pair[0] != pair[1]));
    }
}

fn all_differ(items: &[usize]) -> bool {
    sorted(items).windows(2).all(|pair| pair[0] != pair[1])
}

fn is_adjacent(edges: &Edges, a: usize, b: usize) -> bool {
    edges.iter().any(|edge| (edge.0, edge.1) == (a, b) || (edge.0, edge.1) == (b, a))
}

/// Whether each two of the set are joined, or else whether no two are.
fn is_clique(edges: &Edges, set: &[usize], are_joined: bool) -> bool {
    set.iter().all(|&a| set.iter().all(|&b| a >= b || is_adjacent(edges, a, b) == are_joined))
}

fn dense_graph(random: &mut Random) -> (usize, Edges) {
    let n = random.range(1..8usize);
    (n, values(random, n * n, 0..n).into_iter().map(|from| (from, random.range(0..n), 0)).collect())
}
