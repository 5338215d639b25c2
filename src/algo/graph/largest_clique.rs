//! Cliques of a dense graph. A clique is an independent set of the complement. The recursion is at most as
//! deep as there are vertices.

use super::independent_set::largest;
use super::Graph;
use crate::algo::structures::BitSet;

/// Finds the vertices of a largest clique, in rising order. Directions and loops are ignored. It takes
/// exponential time, and is meant for up to about a hundred vertices.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let graph = Graph::undirected(4, [(0, 1), (1, 2), (2, 3), (3, 1)]);
/// assert_eq!((largest_clique(&graph), largest_independent_set(&graph).len()), (vec![1, 2, 3], 2));
/// ```
#[doc(alias("maximum clique", "최대 클리크"))]
pub fn largest_clique<W: Copy>(graph: &Graph<W>) -> Vec<usize> {
    let mut rows = Vec::from_iter(adjacency(graph).into_iter().map(|row| !row));
    for (vertex, row) in rows.iter_mut().enumerate() {
        row.remove(vertex);
    }
    largest(rows)
}

/// Finds a largest set of vertices with no edge inside it, in rising order. Directions and loops are ignored.
/// It takes exponential time, and is meant for up to about a hundred vertices.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let pentagon = Graph::undirected(5, (0..5).map(|at| (at, (at + 1) % 5)));
/// assert_eq!(largest_independent_set(&pentagon).len(), 2);
/// ```
#[doc(alias("maximum independent set", "최대 독립 집합"))]
pub fn largest_independent_set<W: Copy>(graph: &Graph<W>) -> Vec<usize> {
    largest(adjacency(graph))
}

/// Passes on each clique that no vertex can join, in O(3^(n/3)) steps. Directions and loops are ignored.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut sizes = Vec::new();
/// each_maximal_clique(&Graph::undirected(3, [(0, 1), (1, 2)]), |clique| sizes.push(clique.len()));
/// assert_eq!(sizes, [2, 2]);
/// ```
#[doc(alias("Bron-Kerbosch", "극대 클리크"))]
pub fn each_maximal_clique<W: Copy>(graph: &Graph<W>, mut take: impl FnMut(&[usize])) {
    let none = BitSet::new(graph.vertex_count());
    list_maximal(&adjacency(graph), &mut Vec::new(), !&none, none, &mut take);
}

fn adjacency<W: Copy>(graph: &Graph<W>) -> Vec<BitSet> {
    let mut rows = vec![BitSet::new(graph.vertex_count()); graph.vertex_count()];
    for a in 0..rows.len() {
        for b in graph.neighbours(a).filter(|&b| a != b) {
            rows[a].insert(b);
            rows[b].insert(a);
        }
    }
    rows
}

fn list_maximal(
    rows: &[BitSet],
    clique: &mut Vec<usize>,
    mut open: BitSet,
    mut tried: BitSet,
    take: &mut impl FnMut(&[usize]),
) {
    let covered = |&vertex: &usize| (&rows[vertex] & &open).count_ones();
    let Some(pivot) = (&open | &tried).iter().max_by_key(covered) else { return take(clique) };
    for vertex in (&open & &!&rows[pivot]).iter() {
        clique.push(vertex);
        list_maximal(rows, clique, &open & &rows[vertex], &tried & &rows[vertex], take);
        clique.pop();
        open.remove(vertex);
        tried.insert(vertex);
    }
}
