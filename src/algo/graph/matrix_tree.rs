//! Kirchhoff's theorem: spanning trees are counted by the Laplacian's determinant, less a row and a column.

use super::{checked_edge, Edge};
use crate::algo::algebra::Field;
use crate::algo::math::Matrix;

/// The number of spanning trees of an undirected graph, such as in a `Mod` of a prime. O(n³ + m).
///
/// # Panics
/// For a vertex out of range.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let count: Mod<101> = count_spanning_trees(3, [(0, 1), (1, 2), (2, 0), (2, 0)]);
/// assert_eq!(count.value(), 5);
/// ```
#[doc(alias("Kirchhoff", "matrix-tree theorem", "키르히호프 정리"))]
#[track_caller]
pub fn count_spanning_trees<T: Field>(n: usize, edges: impl IntoIterator<Item = impl Edge>) -> T {
    let mut laplacian = vec![vec![T::default(); n]; n];
    for edge in edges {
        let (a, b, _) = checked_edge(edge, n);
        for (from, to) in [(a, b), (b, a)] {
            laplacian[from][from] = laplacian[from][from] + T::one();
            laplacian[from][to] = laplacian[from][to] - T::one();
        }
    }
    Matrix::new(laplacian.into_iter().skip(1).map(|row| row.into_iter().skip(1))).determinant()
}
