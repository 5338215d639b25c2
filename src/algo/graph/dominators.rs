//! Lengauer and Tarjan. A vertex's semidominator is the earliest one, in a depth-first order, that reaches it
//! through later ones alone. Its dominator is that, or the dominator of a vertex between the two.

use super::{Graph, NONE};
use crate::algo::bounds::checked;

/// Finds for each vertex the nearest other one that every path to it from `root` passes, in O((n + m) log n).
/// The root has `None`, and so has what it does not reach.
///
/// # Panics
/// If the root is out of range.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let graph = Graph::directed(4, [(0, 1), (0, 2), (1, 2), (2, 3)]);
/// assert_eq!(dominators(&graph, 0), [None, Some(0), Some(0), Some(2)]);
/// ```
#[doc(alias("dominator tree", "Lengauer-Tarjan", "도미네이터 트리"))]
#[track_caller]
pub fn dominators<W: Copy>(graph: &Graph<W>, root: usize) -> Vec<Option<usize>> {
    // From here on a vertex is its number in the search.
    let (mut numbers, mut order, mut parents) =
        (vec![NONE; graph.vertices()], Vec::new(), Vec::new());
    let mut pending = vec![(checked(root, graph.vertices()), 0)];
    while let Some((vertex, parent)) = pending.pop() {
        if numbers[vertex] == NONE {
            numbers[vertex] = order.len() as u32;
            pending.extend(graph.neighbours(vertex).map(|to| (to, order.len())));
            order.push(vertex);
            parents.push(parent);
        }
    }
    let (n, sources) = (order.len(), graph.reversed());
    let mut forest = Forest {
        semi: (0..n).collect(),
        best: (0..n).collect(),
        above: parents.clone(),
        path: Vec::new(),
    };
    let (mut waiting, mut nearest) = (vec![Vec::new(); n], vec![0; n]);
    for vertex in (1..n).rev() {
        for from in sources.neighbours(order[vertex]).filter(|&from| numbers[from] != NONE) {
            let best = forest.best_above(numbers[from] as usize, vertex + 1);
            forest.semi[vertex] = forest.semi[vertex].min(forest.semi[best]);
        }
        waiting[forest.semi[vertex]].push(vertex);
        for other in std::mem::take(&mut waiting[parents[vertex]]) {
            let best = forest.best_above(other, vertex);
            nearest[other] =
                if forest.semi[best] < forest.semi[other] { best } else { parents[vertex] };
        }
    }
    let mut dominators = vec![None; graph.vertices()];
    for vertex in 1..n {
        if nearest[vertex] != forest.semi[vertex] {
            nearest[vertex] = nearest[nearest[vertex]];
        }
        dominators[order[vertex]] = Some(order[nearest[vertex]]);
    }
    dominators
}

/// The search tree, with its paths compressed as its vertices are finished.
struct Forest {
    semi: Vec<usize>,
    /// The vertex of the least semidominator from each up to its `above`, which is left out.
    best: Vec<usize>,
    above: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    /// The same, over all of its ancestors from `finished` on.
    fn best_above(&mut self, vertex: usize, finished: usize) -> usize {
        let mut at = vertex;
        while self.above[at] >= finished {
            self.path.push(at);
            at = self.above[at];
        }
        while let Some(lower) = self.path.pop() {
            if self.semi[self.best[at]] < self.semi[self.best[lower]] {
                self.best[lower] = self.best[at];
            }
            self.above[lower] = self.above[at];
            at = lower;
        }
        self.best[vertex]
    }
}
