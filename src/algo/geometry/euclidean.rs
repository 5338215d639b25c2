//! Euclidean minimum spanning tree. The circle on a tree edge as diameter holds no other point, so
//! the tree is among the fewer than 3n edges of a Delaunay triangulation.

use super::{Delaunay, Point};
use crate::algo::structures::Dsu;

/// The total length and the edges, shortest first, of a shortest tree that joins the points. The edges
/// are pairs of indices, and are chosen exactly. O(n log n).
///
/// # Panics
/// If the points are [too far apart](super#limits).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let points = [(0, 0), (3, 4), (3, 5)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(euclidean_mst(&points), (6.0, vec![(1, 2), (0, 1)]));
/// ```
#[doc(alias("EMST", "Euclidean minimum spanning tree", "유클리드 최소 스패닝 트리"))]
#[track_caller]
pub fn euclidean_mst(points: &[Point]) -> (f64, Vec<(usize, usize)>) {
    let Delaunay { mut edges, duplicates, .. } = Delaunay::new(points);
    edges.extend(duplicates);
    edges.sort_by_cached_key(|&(a, b)| points[a].distance2(points[b]));
    let mut trees = Dsu::new(points.len());
    edges.retain(|&(a, b)| trees.union(a, b));
    (edges.iter().fold(0.0, |total, &(a, b)| total + points[a].distance(points[b])), edges)
}
