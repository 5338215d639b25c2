//! Dijkstra's algorithm. With no negative weight, the nearest vertex in the queue has its final distance.

use super::{Graph, Paths, RadixHeap};
use crate::algo::algebra::Weight;

/// Finds the shortest paths from the nearest of `sources`, in O(m + n log C) for distances up to C. Only the
/// shortest distances have to fit `W`.
///
/// # Panics
/// If it meets a negative weight, if a shortest distance does not fit, or for a source out of range.
///
/// ```
/// use ricochet::algo::{dijkstra, Graph};
///
/// let paths = dijkstra(&Graph::directed(3, [(0, 2, 9), (0, 1, 4), (1, 2, 1)]), [0]);
/// assert_eq!((paths.distance(2), paths.to(2)), (Some(5), Some(vec![0, 1, 2])));
/// ```
#[doc(alias("shortest_path", "sssp", "shortest path"))]
#[doc(alias("데이크스트라", "다익스트라", "최단 경로"))]
#[track_caller]
pub fn dijkstra<W: Weight>(graph: &Graph<W>, sources: impl IntoIterator<Item = usize>) -> Paths<W> {
    dijkstra_by(graph, sources, |weight| weight)
}

/// As [`dijkstra`], where `cost` makes each edge's weight from what the graph holds. So one graph serves several
/// searches, or holds narrow weights for wide distances, which is quicker.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let roads = Graph::directed(3, [(0, 1, u32::MAX), (1, 2, 1)]);
/// assert_eq!(dijkstra_by(&roads, [0], u64::from).distance(2), Some(1 << 32));
/// ```
#[track_caller]
pub fn dijkstra_by<E: Copy, W: Weight>(
    graph: &Graph<E>,
    sources: impl IntoIterator<Item = usize>,
    cost: impl Fn(E) -> W,
) -> Paths<W> {
    let (paths, overflowed) = paths_that_fit(graph, sources, cost, |_| {});
    paths.assert_reached(overflowed);
    paths
}

/// The shortest paths whose lengths fit `W`, and the ends of the steps that were too long. `settle` gets each
/// vertex once its distance is final.
#[track_caller]
pub(super) fn paths_that_fit<E: Copy, W: Weight>(
    graph: &Graph<E>,
    sources: impl IntoIterator<Item = usize>,
    cost: impl Fn(E) -> W,
    mut settle: impl FnMut(usize),
) -> (Paths<W>, Vec<usize>) {
    let (mut paths, sources) = Paths::<W>::start(graph.vertex_count(), sources);
    let mut heap = RadixHeap::new();
    for source in sources {
        heap.push(W::default(), source as u32);
    }
    let mut overflowed = Vec::new();
    while let Some((distance, from)) = heap.pop() {
        let from = from as usize;
        if paths.steps[from].0 < distance {
            continue;
        }
        settle(from);
        for (to, edge) in graph.edges(from) {
            let weight = cost(edge);
            assert!(weight >= W::default(), "a weight is negative");
            let Some(further) = distance.checked_plus(weight) else {
                overflowed.push(to);
                continue;
            };
            if paths.relax(from, to, further) {
                heap.push(further, to as u32);
            }
        }
    }
    (paths, overflowed)
}
