//! Cliques of a dense graph, by backtracking. A clique has one vertex of each colour at most, so a greedy
//! colouring of the candidates bounds what they can add. The recursion is as deep as a clique is large.

use super::Graph;
use crate::algo::structures::BitSet;

/// The vertices of a largest clique, rising. Directions and loops are ignored. Exponential: meant for up to
/// about a hundred vertices.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let graph = Graph::undirected(4, [(0, 1), (1, 2), (2, 3), (3, 1)]);
/// assert_eq!((largest_clique(&graph), largest_independent_set(&graph).len()), (vec![1, 2, 3], 2));
/// ```
#[doc(alias("maximum clique"))]
pub fn largest_clique<W: Copy>(graph: &Graph<W>) -> Vec<usize> {
    largest(&adjacency(graph))
}

/// As [`largest_clique`], for a set with no edge inside it.
#[doc(alias("maximum independent set"))]
pub fn largest_independent_set<W: Copy>(graph: &Graph<W>) -> Vec<usize> {
    largest(&Vec::from_iter(adjacency(graph).into_iter().map(|row| !row)))
}

/// Lends each clique that no vertex can join, by Bron and Kerbosch. O(3^(n/3)) steps.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let mut sizes = Vec::new();
/// each_maximal_clique(&Graph::undirected(3, [(0, 1), (1, 2)]), |clique| sizes.push(clique.len()));
/// assert_eq!(sizes, [2, 2]);
/// ```
#[doc(alias("Bron-Kerbosch"))]
pub fn each_maximal_clique<W: Copy>(graph: &Graph<W>, mut take: impl FnMut(&[usize])) {
    let none = BitSet::new(graph.vertices());
    list_maximal(&adjacency(graph), &mut Vec::new(), !&none, none, &mut take);
}

fn adjacency<W: Copy>(graph: &Graph<W>) -> Vec<BitSet> {
    let mut rows = vec![BitSet::new(graph.vertices()); graph.vertices()];
    for a in 0..rows.len() {
        for b in graph.neighbours(a).filter(|&b| a != b) {
            rows[a].insert(b);
            rows[b].insert(a);
        }
    }
    rows
}

fn largest(rows: &[BitSet]) -> Vec<usize> {
    let mut candidates = Vec::from_iter(0..rows.len());
    candidates.sort_by_key(|&vertex| std::cmp::Reverse(rows[vertex].count_ones()));
    let mut best = Vec::new();
    improve(rows, &mut Vec::new(), candidates, &mut best);
    best.sort_unstable();
    best
}

fn improve(
    rows: &[BitSet],
    clique: &mut Vec<usize>,
    candidates: Vec<usize>,
    best: &mut Vec<usize>,
) {
    if clique.len() > best.len() {
        best.clone_from(clique);
    }
    let mut classes: Vec<Vec<usize>> = Vec::new();
    for vertex in candidates {
        match classes
            .iter_mut()
            .find(|class| !class.iter().any(|&other| rows[vertex].contains(other)))
        {
            Some(class) => class.push(vertex),
            None => classes.push(vec![vertex]),
        }
    }
    while let Some(class) = classes.pop() {
        for vertex in class {
            if clique.len() + classes.len() < best.len() {
                return;
            }
            clique.push(vertex);
            let rest =
                classes.iter().flatten().copied().filter(|&other| rows[vertex].contains(other));
            improve(rows, clique, rest.collect(), best);
            clique.pop();
        }
    }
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
