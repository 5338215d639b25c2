//! Prim's minimum spanning tree. The tree grows by the vertex that is nearest to it, and one scan both updates
//! the distances and finds the next such vertex, so the edges are never stored.

use super::headroom::total;
use crate::algo::algebra::Number;

/// Finds a minimum spanning tree of the complete graph on `0..n`, in O(n²) time and O(n) memory. The result is its
/// weight and its edges, each as a vertex's parent and that vertex, where 0 is the root.
///
/// `weight(a, b)` is called once for each pair, in either order.
///
/// # Panics
/// For a NaN, or if the total does not fit `W`.
///
/// ```
/// let towns = [0i64, 10, 3];
/// let tree = ricochet::algo::dense_spanning_tree(3, |a, b| (towns[a] - towns[b]).abs());
/// assert_eq!(tree, (10, vec![(0, 2), (2, 1)]));
/// ```
#[doc(alias("Prim", "MST", "minimum spanning tree", "최소 스패닝 트리", "프림"))]
#[track_caller]
pub fn dense_spanning_tree<W: Number>(
    n: usize,
    mut weight: impl FnMut(usize, usize) -> W,
) -> (W, Vec<(usize, usize)>) {
    // Each vertex outside the tree, with its lightest edge into it: the weight, and the other end.
    let mut outside: Vec<(usize, W, usize)> =
        (1..n).map(|vertex| (vertex, W::GREATEST, 0)).collect();
    let (mut newest, mut weights, mut edges) = (0, Vec::new(), Vec::new());
    while !outside.is_empty() {
        let (mut nearest, mut least) = (0, W::GREATEST);
        for (at, (vertex, lightest, parent)) in outside.iter_mut().enumerate() {
            let direct = weight(newest, *vertex);
            if direct.partial_cmp(lightest).expect("a weight is NaN").is_lt() {
                (*lightest, *parent) = (direct, newest);
            }
            if *lightest < least {
                (nearest, least) = (at, *lightest);
            }
        }
        let (vertex, lightest, parent) = outside.swap_remove(nearest);
        weights.push(lightest);
        edges.push((parent, vertex));
        newest = vertex;
    }
    (total(weights), edges)
}
