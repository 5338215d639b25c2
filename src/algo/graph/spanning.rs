//! Kruskal's minimum spanning forest. The lightest edge that joins two trees is always safe to take.

use super::headroom::total;
use super::{checked_edge, Edge};
use crate::algo::algebra::Number;
use crate::algo::structures::Dsu;

/// Finds a lightest forest that joins all that the edges join, in O(n + m log m). The result is its weight and
/// its edges' indices, the lightest first. It is one tree if it has n − 1 edges.
///
/// # Panics
/// For a vertex out of range, for a NaN, or if the total does not fit `W`.
///
/// ```
/// let edges = [(0, 1, 5), (1, 2, 1), (0, 2, 2)];
/// assert_eq!(ricochet::algo::spanning_forest(3, edges), (3, vec![1, 2]));
/// ```
#[doc(alias("MST", "minimum spanning tree", "Kruskal"))]
#[doc(alias("최소 스패닝 트리", "최소 신장 트리", "크루스칼"))]
#[track_caller]
pub fn spanning_forest<W: Number>(
    n: usize,
    edges: impl IntoIterator<Item = impl Edge<Weight = W>>,
) -> (W, Vec<usize>) {
    let edges = edges.into_iter();
    let (mut ends, mut sorted) =
        (Vec::with_capacity(edges.size_hint().0), Vec::with_capacity(edges.size_hint().0));
    for edge in edges {
        let (a, b, weight) = checked_edge(edge, n);
        assert!(weight.partial_cmp(&weight).is_some(), "a weight is NaN");
        sorted.push((weight, ends.len() as u32));
        ends.push([a as u32, b as u32]);
    }
    sorted.sort_unstable_by(|a, b| a.0.partial_cmp(&b.0).unwrap());
    // Fetching the ends in a pass of its own lets many loads wait for memory at once.
    let ends = Vec::from_iter(sorted.iter().map(|edge| ends[edge.1 as usize]));
    let (mut trees, mut ends) = (Dsu::new(n), ends.into_iter());
    sorted.retain(|_| ends.next().is_some_and(|[a, b]| trees.union(a as usize, b as usize)));
    (
        total(sorted.iter().map(|edge| edge.0)),
        sorted.into_iter().map(|edge| edge.1 as usize).collect(),
    )
}
