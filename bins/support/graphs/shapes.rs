//! Lists of edges for the generators.

use crate::kit::Source;
use std::collections::BTreeSet;

pub type Pairs = Vec<(usize, usize)>;

/// `m` edges, with the vertices renamed and the edges in any order. Repeats occur.
pub fn edges(source: &mut Source, n: usize, m: usize, shape: &str, has_loops: bool) -> Pairs {
    let names = source.permutation(n);
    let mut edges = Vec::new();
    for at in 0..m {
        let (a, b) = match shape {
            "cycle" if at < n => (at, (at + 1) % n),
            "line" => (at % (n - 1), at % (n - 1) + 1),
            "star" => (0, 1 + at % (n - 1)),
            "acyclic" => source.pair(n),
            _ => (source.random.range(0..n), source.random.range(0..n)),
        };
        edges.push((names[a], names[if a == b && !has_loops { (b + 1) % n } else { b }]));
    }
    source.random.shuffle(&mut edges);
    edges
}

/// Up to `m` undirected edges, with no loops or repeats. `complete` fills as few vertices as it can.
pub fn simple(source: &mut Source, n: usize, m: usize, shape: &str) -> Pairs {
    let mut list: Pairs = if n < 2 {
        Vec::new()
    } else if shape == "complete" {
        (0..n).flat_map(|b| (0..b).map(move |a| (a, b))).take(m).collect()
    } else {
        let drawn = edges(source, n, m, shape, false).into_iter();
        drawn.map(|(a, b)| (a.min(b), a.max(b))).collect::<BTreeSet<_>>().into_iter().collect()
    };
    for edge in &mut list {
        if source.random.chance(0.5) {
            *edge = (edge.1, edge.0);
        }
    }
    source.random.shuffle(&mut list);
    list
}

/// Writes a simple graph, as dense as its shape says.
pub fn write_by_density(source: &mut Source, most_drawn: usize, most: usize) {
    let n = source.small_count(1, most_drawn, most);
    let list = match source.shape(&["random", "sparse", "cycle", "dense"]) {
        "random" => simple(source, n, n * n / 3, "random"),
        "sparse" => simple(source, n, 3 * n / 2, "random"),
        "cycle" => simple(source, n, n, "cycle"),
        _ => simple(source, n, n * n, "random"),
    };
    write_graph(source, n, &list);
}

/// Writes `n m` and the edges.
pub fn write_graph(source: &mut Source, n: usize, edges: &[(usize, usize)]) {
    source.out.line((n, edges.len()));
    write_edges(source, edges);
}

pub fn write_edges(source: &mut Source, edges: &[(usize, usize)]) {
    for edge in edges {
        source.out.line(edge);
    }
}

/// Writes a graph of up to `most` vertices and edges.
pub fn write_plain(source: &mut Source, most: usize, has_loops: bool) {
    let (n, m) = (source.count(2, most), source.count(1, most));
    let shape = source.shape(&["random", "cycle", "line", "star", "acyclic"]);
    let list = edges(source, n, m, shape, has_loops);
    write_graph(source, n, &list);
}

/// Writes edges whose vertices count from 1. There are loops if weights may be negative.
pub fn write_weighted(source: &mut Source, n: usize, m: usize, (low, high): (i64, i64)) {
    let shape = source.shape(&["random", "cycle"]);
    for (a, b) in edges(source, n, m, shape, low < 0) {
        source.out.line((a + 1, b + 1, source.random.range(low..=high)));
    }
}
