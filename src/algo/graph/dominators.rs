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
    let (mut numbers, mut order) = (vec![NONE; graph.vertex_count()], Vec::new());
    let mut forest = Forest { nodes: Vec::new(), path: Vec::new() };
    let mut pending = vec![(checked(root, graph.vertex_count()) as u32, 0)];
    // The edges that are not in the search tree, each from its end to its start.
    let mut others = Vec::new();
    while let Some((vertex, parent)) = pending.pop() {
        let number = &mut numbers[vertex as usize];
        if *number != NONE {
            others.push((*number, parent));
            continue;
        }
        *number = order.len() as u32;
        pending.extend(graph.arcs_of(vertex as usize).iter().map(|arc| (arc.0, *number)));
        order.push((vertex, parent));
        forest.nodes.push(Node { semi: parent, best: *number, above: parent });
    }
    let (n, sources) = (order.len(), Graph::directed(order.len(), others));
    // Each vertex starts a list of those whose semidominator it is, which is linked through `nearest`.
    let (mut waiting, mut nearest) = (vec![NONE; n], vec![NONE; n]);
    for vertex in (1..n).rev() {
        for from in sources.neighbours(vertex) {
            let semi =
                if from <= vertex { from as u32 } else { forest.best_above(from, vertex + 1).semi };
            forest.nodes[vertex].semi = forest.nodes[vertex].semi.min(semi);
        }
        let (semi, parent) = (forest.nodes[vertex].semi, order[vertex].1);
        nearest[vertex] = std::mem::replace(&mut waiting[semi as usize], vertex as u32);
        while waiting[parent as usize] != NONE {
            let other = waiting[parent as usize] as usize;
            waiting[parent as usize] = nearest[other];
            let is_passed_by = forest.best_above(other, vertex).semi < parent;
            nearest[other] = if is_passed_by { forest.nodes[other].best } else { parent };
        }
    }
    let mut dominators = vec![None; graph.vertex_count()];
    for vertex in 1..n {
        if nearest[vertex] != forest.nodes[vertex].semi {
            nearest[vertex] = nearest[nearest[vertex] as usize];
        }
        dominators[order[vertex].0 as usize] = Some(order[nearest[vertex] as usize].0 as usize);
    }
    dominators
}

/// The search tree, with its paths compressed as its vertices are finished.
struct Forest {
    nodes: Vec<Node>,
    path: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Node {
    semi: u32,
    /// The vertex of the least semidominator from this one up to `above`, which is left out.
    best: u32,
    above: u32,
}

impl Forest {
    /// The node of the least semidominator among a vertex and its ancestors from `finished` on.
    fn best_above(&mut self, vertex: usize, finished: usize) -> Node {
        let mut at = vertex;
        while self.nodes[at].above as usize >= finished {
            self.path.push(at);
            at = self.nodes[at].above as usize;
        }
        let Node { mut best, above, .. } = self.nodes[at];
        while let Some(lower) = self.path.pop() {
            let own = self.nodes[lower].best;
            if self.nodes[own as usize].semi <= self.nodes[best as usize].semi {
                best = own;
            }
            (self.nodes[lower].best, self.nodes[lower].above) = (best, above);
        }
        self.nodes[best as usize]
    }
}
