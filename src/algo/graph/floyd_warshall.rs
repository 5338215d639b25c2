//! Floyd-Warshall. Step `k` lets paths pass through vertex `k` too: each is the old one, or two old
//! ones that meet there.

use super::headroom::{assert_wide_room, has_room, narrowed};
use super::Graph;
use crate::algo::algebra::{greater, lesser, Number};

/// Finds the distance from each vertex to each, in O(n³). It gives `None` if there is a negative cycle.
///
/// # Panics
/// If a shortest distance does not fit `W`.
///
/// ```
/// use ricochet::algo::{floyd_warshall, Graph};
///
/// let table = floyd_warshall(&Graph::directed(3, [(0, 1, 4), (1, 2, -1)])).unwrap();
/// assert_eq!((table[0][2], table[2][0]), (Some(3), None));
/// ```
#[doc(alias(
    "Floyd-Warshall",
    "APSP",
    "all-pairs shortest paths",
    "플로이드-워셜",
    "플로이드–워셜"
))]
#[track_caller]
pub fn floyd_warshall<W: Number>(graph: &Graph<W>) -> Option<Vec<Vec<Option<W>>>> {
    let weights = || graph.arcs.iter().map(|arc| arc.1);
    let terms = 2 * graph.vertex_count() + 1;
    // With no negative weight, a sum that does not fit is on no shortest path that does.
    if weights().all(|weight| weight >= W::default()) || has_room(weights(), terms) {
        let table = distances(graph, |weight| weight)?;
        if table.iter().all(|row| is_complete(graph, row)) {
            return Some(known(table, |distance| distance));
        }
    }
    assert_wide_room(weights(), terms);
    Some(known(distances(graph, W::to_wide)?, narrowed))
}

/// `GREATEST` stands for no path, and for one that is at least as long.
fn distances<W: Copy, D: Number>(graph: &Graph<W>, length: impl Fn(W) -> D) -> Option<Vec<Vec<D>>> {
    let n = graph.vertex_count();
    let mut table = vec![vec![D::GREATEST; n]; n];
    for (from, row) in table.iter_mut().enumerate() {
        row[from] = D::default();
        for (to, weight) in graph.edges(from) {
            row[to] = lesser(row[to], length(weight));
        }
    }
    for via in 0..n {
        let onward = table[via].clone();
        if onward[via] < D::default() {
            return None;
        }
        for row in table.iter_mut().filter(|row| row[via] != D::GREATEST) {
            let first = row[via];
            let room = D::GREATEST - greater(first, D::default());
            for (best, &second) in row.iter_mut().zip(&onward) {
                *best = lesser(*best, if second < room { first + second } else { D::GREATEST });
            }
        }
    }
    Some(table)
}

/// Whether a row has a distance for each vertex that is reached.
fn is_complete<W: Number>(graph: &Graph<W>, row: &[W]) -> bool {
    let has_distance = |vertex: usize| row[vertex] != W::GREATEST;
    let is_closed = |from| !has_distance(from) || graph.neighbours(from).all(has_distance);
    !row.contains(&W::GREATEST) || (0..row.len()).all(is_closed)
}

fn known<D: Number, W>(table: Vec<Vec<D>>, convert: impl Fn(D) -> W) -> Vec<Vec<Option<W>>> {
    let cell = |distance| (distance != D::GREATEST).then(|| convert(distance));
    table.into_iter().map(|row| row.into_iter().map(cell).collect()).collect()
}
