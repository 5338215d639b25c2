//! Searches that need no heap. A plain queue is sorted by distance if every edge costs the same, and
//! stays so if free edges go to its front.

use super::{Graph, Paths};
use crate::algo::algebra::Weight;
use crate::algo::bounds::checked;
use std::collections::VecDeque;

/// The paths of fewest edges from the nearest of `sources`, in O(n + m).
///
/// # Panics
/// For one out of range.
///
/// ```
/// use ricochet::algo::{breadth_first, Graph};
///
/// let line = Graph::undirected(4, [(0, 1), (1, 2), (2, 3)]);
/// assert_eq!(breadth_first(&line, [0, 3]).distance(2), Some(1));
/// ```
#[doc(alias("BFS", "너비 우선 탐색", "그래프 탐색"))]
#[track_caller]
pub fn breadth_first<W: Copy>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> Paths<usize> {
    spread(graph, sources).0
}

/// Lists the vertices in the order that [`breadth_first`] reaches them, in O(n + m).
///
/// ```
/// use ricochet::algo::{breadth_first_order, Graph};
///
/// let graph = Graph::directed(4, [(0, 2), (0, 1), (1, 3)]).sorted();
/// assert_eq!(breadth_first_order(&graph, [0]), [0, 1, 2, 3]);
/// ```
#[doc(alias("BFS order", "너비 우선 탐색"))]
#[track_caller]
pub fn breadth_first_order<W: Copy>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> Vec<usize> {
    spread(graph, sources).1
}

#[track_caller]
fn spread<W: Copy>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> (Paths<usize>, Vec<usize>) {
    let (mut paths, mut order) = Paths::start(graph.vertex_count(), sources);
    let mut next = 0;
    while let Some(&from) = order.get(next) {
        next += 1;
        let distance = paths.steps[from].0 + 1;
        order.extend(graph.neighbours(from).filter(|&to| paths.relax(from, to, distance)));
    }
    (paths, order)
}

/// Lists the vertices in the order that a recursive search from each source in turn would enter them, in
/// O(n + m).
///
/// # Panics
/// For a source out of range.
///
/// ```
/// use ricochet::algo::{depth_first_order, Graph};
///
/// let graph = Graph::directed(4, [(0, 2), (0, 1), (1, 3)]).sorted();
/// assert_eq!(depth_first_order(&graph, [0]), [0, 1, 3, 2]);
/// ```
#[doc(alias("DFS", "깊이 우선 탐색", "그래프 탐색"))]
#[track_caller]
pub fn depth_first_order<W: Copy>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> Vec<usize> {
    let mut is_seen = vec![false; graph.vertex_count()];
    let mut order = Vec::new();
    for source in sources {
        let mut pending = vec![checked(source, graph.vertex_count())];
        while let Some(vertex) = pending.pop() {
            if !std::mem::replace(&mut is_seen[vertex], true) {
                order.push(vertex);
                let older = pending.len();
                pending.extend(graph.neighbours(vertex));
                pending[older..].reverse();
            }
        }
    }
    order
}

/// The shortest paths where each weight is 0 or 1, in O(n + m).
///
/// # Panics
/// If it meets another weight, if a shortest distance does not fit `W`, or for a source out of range.
///
/// ```
/// use ricochet::algo::{zero_one_bfs, Graph};
///
/// let graph = Graph::directed(3, [(0, 2, 1), (0, 1, 0), (1, 2, 0)]);
/// assert_eq!(zero_one_bfs(&graph, [0]).distance(2), Some(0));
/// ```
#[doc(alias("0-1 BFS", "0-1 너비 우선 탐색"))]
#[track_caller]
pub fn zero_one_bfs<W: Weight + From<bool>>(
    graph: &Graph<W>,
    sources: impl IntoIterator<Item = usize>,
) -> Paths<W> {
    let (mut paths, sources) = Paths::<W>::start(graph.vertex_count(), sources);
    let (mut queue, mut overflowed) = (VecDeque::from(sources), Vec::new());
    while let Some(from) = queue.pop_front() {
        for (to, weight) in graph.edges(from) {
            let is_free = weight == W::from(false);
            assert!(is_free || weight == W::from(true), "a weight is neither 0 nor 1");
            let Some(further) = paths.steps[from].0.checked_plus(weight) else {
                overflowed.push(to);
                continue;
            };
            if paths.relax(from, to, further) {
                if is_free {
                    queue.push_front(to);
                } else {
                    queue.push_back(to);
                }
            }
        }
    }
    paths.assert_reached(overflowed);
    paths
}
