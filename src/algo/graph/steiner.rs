//! Dreyfus and Wagner. A tree that joins some terminals to a vertex either branches there, or reaches it by
//! an edge: a pass over the subsets, and then Dijkstra.

use super::{checked_edge, Edge, Graph, RadixHeap};
use crate::algo::algebra::Number;
use crate::algo::bounds::checked;
use crate::algo::structures::Dsu;

#[derive(Clone, Copy)]
enum Origin {
    Terminal,
    /// One of the two subsets that meet here.
    Branching(u32),
    Edge(u32),
}

/// The weight and the edges' indices of a lightest tree that joins the k `terminals`, if any does.
/// O(3ᵏ n + 2ᵏ m log C).
///
/// # Panics
/// For a vertex out of range, a negative weight, or over 24 terminals, or if the tree's weight does not fit `W`.
///
/// ```
/// let edges = [(0, 1, 3), (1, 2, 3), (0, 3, 1), (1, 3, 1), (2, 3, 1)];
/// assert_eq!(ricochet::algo::steiner_tree(4, edges, &[0, 1, 2]), Some((3, vec![2, 3, 4])));
/// ```
#[doc(alias("Dreyfus-Wagner", "minimum Steiner tree", "슈타이너 트리"))]
#[track_caller]
pub fn steiner_tree<W: Number>(
    n: usize,
    edges: impl IntoIterator<Item = impl Edge<Weight = W>>,
    terminals: &[usize],
) -> Option<(W, Vec<usize>)> {
    assert!(terminals.len() <= 24, "there are over 24 terminals");
    let mut list = Vec::new();
    for edge in edges {
        list.push(checked_edge(edge, n));
    }
    assert!(list.iter().all(|edge| edge.2 >= W::default()), "a weight is negative");
    let graph =
        Graph::undirected(n, list.iter().zip(0u32..).map(|(&(a, b, _), index)| (a, b, index)));
    let Some((&root, others)) = terminals.split_first() else {
        return Some((W::default(), Vec::new()));
    };
    let mut best: Vec<Vec<Option<(W, Origin)>>> =
        vec![vec![Some((W::default(), Origin::Terminal)); n]];
    for set in 1usize..1 << others.len() {
        let mut row = vec![None; n];
        let rest = set & (set - 1);
        if rest == 0 {
            row[checked(others[set.ilog2() as usize], n)] = Some((W::default(), Origin::Terminal));
        }
        let mut part = rest;
        while part > 0 {
            for (cell, pair) in row.iter_mut().zip(best[part].iter().zip(&best[set - part])) {
                if let (Some(one), Some(other)) = pair {
                    improve(cell, one.0.checked_plus(other.0), Origin::Branching(part as u32));
                }
            }
            part = (part - 1) & rest;
        }
        let mut heap = RadixHeap::new();
        for (vertex, cell) in row.iter().enumerate() {
            if let Some((weight, _)) = cell {
                heap.push(*weight, vertex);
            }
        }
        while let Some((weight, from)) = heap.pop() {
            if row[from].is_some_and(|known| known.0 < weight) {
                continue;
            }
            for (to, edge) in graph.edges(from) {
                let further = weight.checked_plus(list[edge as usize].2);
                if improve(&mut row[to], further, Origin::Edge(edge)) {
                    heap.push(further.unwrap(), to);
                }
            }
        }
        best.push(row);
    }
    // Edges of weight 0 may come up twice, or close a cycle.
    let (mut joined, mut chosen) = (Dsu::new(n), Vec::new());
    let Some((total, _)) = best[best.len() - 1][checked(root, n)] else {
        for &(a, b, _) in &list {
            joined.union(a, b);
        }
        assert!(
            others.iter().any(|&other| !joined.same(root, other)),
            "a sum does not fit its type"
        );
        return None;
    };
    let mut pending = vec![(best.len() - 1, root)];
    while let Some((set, vertex)) = pending.pop() {
        match best[set][vertex]?.1 {
            Origin::Terminal => {}
            Origin::Branching(part) => {
                pending.extend([(part as usize, vertex), (set - part as usize, vertex)])
            }
            Origin::Edge(edge) => {
                let (a, b, _) = list[edge as usize];
                chosen.extend(joined.union(a, b).then_some(edge as usize));
                pending.push((set, a + b - vertex));
            }
        }
    }
    chosen.sort_unstable();
    Some((total, chosen))
}

/// A weight that overflowed is no part of a tree whose weight fits.
fn improve<W: Number>(cell: &mut Option<(W, Origin)>, weight: Option<W>, origin: Origin) -> bool {
    let Some(weight) = weight else { return false };
    let is_lighter = cell.map_or(true, |known| weight < known.0);
    if is_lighter {
        *cell = Some((weight, origin));
    }
    is_lighter
}
