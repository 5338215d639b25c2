//! The connected pieces of an undirected graph, and its two sides.

use super::{Components, Graph, NONE};

/// Finds the connected components, numbered in order of their least vertices. Directions are ignored. O(n + m).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let pieces = connected_components(&Graph::undirected(3, [(0, 2)]));
/// assert_eq!(pieces.groups(), [vec![0, 2], vec![1]]);
/// ```
#[doc(alias("connected components", "weakly connected components", "연결 요소"))]
pub fn connected_components<W: Copy>(graph: &Graph<W>) -> Components {
    let mut total = 0;
    let mut next_piece = || {
        total += 1;
        total as u32 - 1
    };
    let labels = spread(graph, &mut next_piece, |label| label);
    Components { labels, total }
}

/// Gives each vertex a side so that each edge joins the two sides, or `None` if there is an odd cycle. The
/// least vertex of each component gets false. Directions are ignored. O(n + m).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(two_colouring(&Graph::undirected(3, [(0, 1), (1, 2)])), Some(vec![false, true, false]));
/// ```
#[doc(alias("bipartite check", "two_coloring", "이분 그래프"))]
pub fn two_colouring<W: Copy>(graph: &Graph<W>) -> Option<Vec<bool>> {
    let sides = spread(graph, || 0, |side| side ^ 1);
    let is_split = |from: usize| graph.neighbours(from).all(|to| sides[to] != sides[from]);
    (0..sides.len()).all(is_split).then(|| sides.iter().map(|&side| side == 1).collect())
}

/// Labels each piece: its least vertex by `first`, and each other by `next` of a neighbour's label.
fn spread<W: Copy>(
    graph: &Graph<W>,
    mut first: impl FnMut() -> u32,
    next: impl Fn(u32) -> u32,
) -> Vec<u32> {
    let (graph, mut labels) = (graph.both_ways(), vec![NONE; graph.vertex_count()]);
    let mut pending = Vec::new();
    for start in 0..labels.len() {
        if labels[start] == NONE {
            labels[start] = first();
            pending.push(start);
        }
        while let Some(from) = pending.pop() {
            for to in graph.neighbours(from) {
                if labels[to] == NONE {
                    labels[to] = next(labels[from]);
                    pending.push(to);
                }
            }
        }
    }
    labels
}
