//! Bellman-Ford. Round `k` finds the best paths of `k` edges, and looks only at vertices that changed.
//! A path of n edges repeats a vertex, so a change in round n means a negative cycle.

use super::{Graph, Paths};
use crate::algo::algebra::Additive;

/// The shortest paths with any weights, or `None` if a source reaches a negative cycle. O(nm), and n·m
/// times a weight must fit `W`.
///
/// # Panics
/// For a source out of range.
///
/// ```
/// use ricochet::algo::{bellman_ford, Graph};
///
/// let graph = Graph::directed(3, [(0, 1, 5), (1, 2, -7)]);
/// assert_eq!(bellman_ford(&graph, [0]).unwrap().distance(2), Some(-2));
/// assert!(bellman_ford(&Graph::directed(1, [(0, 0, -1)]), [0]).is_none());
/// ```
#[doc(alias("Bellman-Ford", "SPFA"))]
#[track_caller]
pub fn bellman_ford<W: Additive + PartialOrd>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> Option<Paths<W>> {
    let (mut paths, mut changed) = Paths::<W>::start(graph.vertices(), sources);
    let mut is_waiting = vec![false; graph.vertices()];
    for _ in 0..graph.vertices() {
        for from in std::mem::take(&mut changed) {
            is_waiting[from] = false;
            for (to, weight) in graph.edges(from) {
                if paths.relax(from, to, paths.steps[from].0 + weight) && !is_waiting[to] {
                    is_waiting[to] = true;
                    changed.push(to);
                }
            }
        }
    }
    changed.is_empty().then_some(paths)
}
