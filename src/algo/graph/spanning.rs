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
    let mut sorted = Vec::new();
    for edge in edges {
        let (a, b, weight) = checked_edge(edge, n);
        sorted.push((weight, [sorted.len() as u32, a as u32, b as u32]));
    }
    sorted.sort_unstable_by(|a, b| a.0.partial_cmp(&b.0).expect("a weight is NaN"));
    let mut trees = Dsu::new(n);
    let (mut weights, mut chosen) = (Vec::new(), Vec::new());
    for (weight, [index, a, b]) in sorted {
        if trees.union(a as usize, b as usize) {
            weights.push(weight);
            chosen.push(index as usize);
        }
    }
    (total(weights), chosen)
}
