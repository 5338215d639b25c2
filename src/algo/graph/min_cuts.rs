//! Least cuts of an undirected graph: the least of all, and those between all pairs.

use super::headroom::{assert_wide_room, narrowed};
use super::{checked_edge, Edge, MaxFlow};
use crate::algo::algebra::{Additive, Number, Weight};

/// Finds a lightest cut of an undirected graph into two sides that are not empty, in O(n³ + m). The result is
/// its weight and each vertex's side, or `None` for fewer than two vertices.
///
/// # Panics
/// For a vertex out of range or a negative weight, or if the cut's weight does not fit `W`.
///
/// ```
/// let (weight, sides) = ricochet::algo::global_min_cut(3, [(0, 1, 5), (1, 2, 1), (0, 2, 2)]).unwrap();
/// assert!(weight == 3 && sides[0] == sides[1] && sides[1] != sides[2]);
/// ```
#[doc(alias("Stoer-Wagner", "스토어-바그너", "스토어–바그너"))]
#[track_caller]
pub fn global_min_cut<W: Number>(
    n: usize,
    edges: impl IntoIterator<Item = impl Edge<Weight = W>>,
) -> Option<(W, Vec<bool>)> {
    let mut list = Vec::new();
    for edge in edges {
        let (a, b, weight) = checked_edge(edge, n);
        assert!(weight >= W::default(), "a weight is negative");
        list.push((a as u32, b as u32, weight));
    }
    let weights = || list.iter().map(|edge| edge.2);
    if weights().try_fold(W::default(), W::checked_plus).is_some() {
        return stoer_wagner(n, list.into_iter());
    }
    assert_wide_room(weights(), list.len());
    let (weight, sides) =
        stoer_wagner(n, list.into_iter().map(|(a, b, weight)| (a, b, weight.to_wide())))?;
    Some((narrowed(weight), sides))
}

/// The sum of all the weights fits `W`.
fn stoer_wagner<W: Number>(
    n: usize,
    edges: impl Iterator<Item = (u32, u32, W)>,
) -> Option<(W, Vec<bool>)> {
    let mut weights = vec![vec![W::default(); n]; n];
    for (a, b, weight) in edges.map(Edge::parts) {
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

/// Finds the edges of a tree in which the lightest edge between any two vertices is a minimum cut between them,
/// both in its weight and in its two sides. It takes n − 1 maximum flows, so O(n³m) at worst.
///
/// # Panics
/// For a vertex out of range or a negative weight, or if a cut's weight does not fit `W`.
///
/// ```
/// let tree = ricochet::algo::gomory_hu_tree(3, [(0, 1, 5), (1, 2, 1), (0, 2, 2)]);
/// assert_eq!(tree, [(1, 0, 6), (2, 0, 3)]);
/// ```
#[doc(alias("Gomory-Hu", "all-pairs min cut", "고모리-후 트리"))]
#[track_caller]
pub fn gomory_hu_tree<W: Additive + Weight>(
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
