//! Bellman-Ford. Round `k` finds the best paths of `k` edges, and looks only at vertices that changed.
//! A path of n edges repeats a vertex, so a change in round n means a negative cycle.

use super::headroom::narrowed;
use super::{Graph, Paths};
use crate::algo::algebra::{Number, Weight};

/// Finds the shortest paths where weights may be negative, in O(nm). It gives `None` if a source reaches
/// a negative cycle.
///
/// # Panics
/// If a shortest distance does not fit `W`, or for a source out of range.
///
/// ```
/// use ricochet::algo::{bellman_ford, Graph};
///
/// let graph = Graph::directed(3, [(0, 1, 5), (1, 2, -7)]);
/// assert_eq!(bellman_ford(&graph, [0]).unwrap().distance(2), Some(-2));
/// assert!(bellman_ford(&Graph::directed(1, [(0, 0, -1)]), [0]).is_none());
/// ```
#[doc(alias("Bellman-Ford", "SPFA", "negative cycle", "벨만-포드", "벨만–포드", "음수 사이클"))]
#[track_caller]
pub fn bellman_ford<W: Number>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> Option<Paths<W>> {
    let (mut paths, sources) = Paths::start(graph.vertex_count(), sources);
    if let Some(has_settled) = settle(graph, &mut paths, sources.clone(), |weight| weight) {
        return has_settled.then_some(paths);
    }
    let (mut wide, sources) = Paths::start(graph.vertex_count(), sources);
    if !settle(graph, &mut wide, sources, W::to_wide).expect("a sum does not fit 128 bits") {
        return None;
    }
    for (step, (distance, previous)) in paths.steps.iter_mut().zip(wide.steps) {
        *step = (narrowed(distance), previous);
    }
    Some(paths)
}

/// Whether the distances stop changing within n rounds, or `None` if a sum overflows.
fn settle<W: Copy, D: Weight>(
    graph: &Graph<W>,
    paths: &mut Paths<D>,
    mut changed: Vec<usize>,
    length: impl Fn(W) -> D,
) -> Option<bool> {
    let mut is_waiting = vec![false; graph.vertex_count()];
    for _ in 0..graph.vertex_count() {
        for from in std::mem::take(&mut changed) {
            is_waiting[from] = false;
            let distance = paths.steps[from].0;
            for (to, weight) in graph.edges(from) {
                if paths.relax(from, to, distance.checked_plus(length(weight))?) && !is_waiting[to]
                {
                    is_waiting[to] = true;
                    changed.push(to);
                }
            }
        }
    }
    Some(changed.is_empty())
}
