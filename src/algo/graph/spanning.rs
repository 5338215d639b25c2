//! Kruskal's minimum spanning forest. The lightest edge that joins two trees is always safe to take.

use super::{checked_edge, Edge};
use crate::algo::algebra::Additive;
use crate::algo::structures::Dsu;

/// The total weight and the edges' indices, lightest first, of a least forest that joins all that the edges
/// join. It is one tree if it has n − 1 edges. O(n + m log m).
///
/// # Panics
/// For a vertex out of range, or a NaN.
///
/// ```
/// let edges = [(0, 1, 5), (1, 2, 1), (0, 2, 2)];
/// assert_eq!(ricochet::algo::spanning_forest(3, edges), (3, vec![1, 2]));
/// ```
#[doc(alias("MST", "minimum spanning tree", "Kruskal"))]
#[track_caller]
pub fn spanning_forest<W: Additive + PartialOrd>(
    n: usize,
    edges: impl IntoIterator<Item = impl Edge<Weight = W>>,
) -> (W, Vec<usize>) {
    let mut sorted = Vec::new();
    for edge in edges {
        let (a, b, weight) = checked_edge(edge, n);
        sorted.push((weight, [sorted.len() as u32, a as u32, b as u32]));
    }
    sorted.sort_unstable_by(|a, b| a.0.partial_cmp(&b.0).unwrap());
    let mut trees = Dsu::new(n);
    let (mut total, mut chosen) = (W::default(), Vec::new());
    for (weight, [index, a, b]) in sorted {
        if trees.union(a as usize, b as usize) {
            total = total + weight;
            chosen.push(index as usize);
        }
    }
    (total, chosen)
}
