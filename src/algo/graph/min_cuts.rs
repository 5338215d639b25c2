//! Least cuts of an undirected graph: the least of all, and those between all pairs.

use super::{checked_edge, Edge, MaxFlow};
use crate::algo::algebra::Additive;

/// The weight of a lightest cut into two sides that are not empty, and each vertex's side; `None` under two
/// vertices. No weight is negative. O(n³ + m).
///
/// # Panics
/// For a vertex out of range.
///
/// ```
/// let (weight, sides) = ricochet::algo::prelude::global_min_cut(3, [(0, 1, 5), (1, 2, 1), (0, 2, 2)]).unwrap();
/// assert!(weight == 3 && sides[0] == sides[1] && sides[1] != sides[2]);
/// ```
#[doc(alias("Stoer-Wagner"))]
#[track_caller]
pub fn global_min_cut<W: Additive + PartialOrd>(
    n: usize,
    edges: impl IntoIterator<Item = impl Edge<Weight = W>>,
) -> Option<(W, Vec<bool>)> {
    let mut weights = vec![vec![W::default(); n]; n];
    for edge in edges {
        let (a, b, weight) = checked_edge(edge, n);
        weights[a][b] = weights[a][b] + weight;
        weights[b][a] = weights[a][b];
    }
    let (mut alive, mut merged_into) = (Vec::from_iter(0..n), Vec::from_iter(0..n));
    let mut best: Option<(W, Vec<bool>)> = None;
    while alive.len() > 1 {
        // Take the vertex most tied to those taken, again and again. The last one alone is then a least
        // cut between it and the one before, so the two can be merged.
        let mut ties = vec![W::default(); n];
        for taken in 1..alive.len() {
            let (row, mut most) = (&weights[alive[taken - 1]], taken);
            for at in taken..alive.len() {
                ties[alive[at]] = ties[alive[at]] + row[alive[at]];
                if ties[alive[at]] > ties[alive[most]] {
                    most = at;
                }
            }
            alive.swap(taken, most);
        }
        let (last, before) = (alive.pop()?, alive[alive.len() - 1]);
        if best.as_ref().map_or(true, |best| ties[last] < best.0) {
            best = Some((ties[last], merged_into.iter().map(|&group| group == last).collect()));
        }
        for group in merged_into.iter_mut().filter(|group| **group == last) {
            *group = before;
        }
        for &other in &alive {
            weights[before][other] = weights[before][other] + weights[last][other];
            weights[other][before] = weights[before][other];
        }
    }
    best
}

/// The edges of a tree in which the lightest edge between any two vertices is a least cut between them, in weight and in
/// its two sides. It takes n − 1 maximum flows, by Gusfield's method.
///
/// # Panics
/// For a vertex out of range, or a negative weight.
///
/// ```
/// let tree = ricochet::algo::prelude::gomory_hu_tree(3, [(0, 1, 5), (1, 2, 1), (0, 2, 2)]);
/// assert_eq!(tree, [(1, 0, 6), (2, 0, 3)]);
/// ```
#[doc(alias("Gomory-Hu", "all-pairs min cut"))]
#[track_caller]
pub fn gomory_hu_tree<W: Additive + PartialOrd>(
    n: usize,
    edges: impl IntoIterator<Item = impl Edge<Weight = W>>,
) -> Vec<(usize, usize, W)> {
    let mut empty = MaxFlow::new(n);
    for (a, b, weight) in edges.into_iter().map(Edge::parts) {
        empty.add_edge(a, b, weight);
        empty.add_edge(b, a, weight);
    }
    let mut links = vec![(0, W::default()); n];
    for source in 1..n {
        let (mut network, sink) = (empty.clone(), links[source].0);
        links[source].1 = network.send(source, sink);
        let is_near = network.min_cut(source);
        for other in 1..n {
            if other != source && is_near[other] && links[other].0 == sink {
                links[other].0 = source;
            }
        }
        if is_near[links[sink].0] {
            (links[source], links[sink]) = (links[sink], (source, links[source].1));
        }
    }
    (1..n).map(|vertex| (vertex, links[vertex].0, links[vertex].1)).collect()
}
