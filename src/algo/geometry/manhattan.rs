//! Manhattan minimum spanning tree. A point needs an edge only to its nearest neighbour in each
//! octant, and by symmetry four octants are enough. A sweep by x + y meets that neighbour first.

use super::Point;
use crate::algo::graph::spanning_forest;
use std::collections::BTreeMap;

/// The total length and the edges, shortest first, of a shortest tree that joins the points, where a
/// length is |dx| + |dy|. The edges are pairs of indices. O(n log n).
///
/// # Panics
/// If a coordinate is 2⁶¹ or more in size, or the total does not fit `i64`.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let points = [(0, 0), (3, 4), (3, 5)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(manhattan_mst(&points), (8, vec![(1, 2), (0, 1)]));
/// ```
#[doc(alias("rectilinear minimum spanning tree", "L1 MST", "taxicab", "맨해튼 최소 스패닝 트리"))]
#[track_caller]
pub fn manhattan_mst(points: &[Point]) -> (i64, Vec<(usize, usize)>) {
    let fits = |point: &Point| point.x.unsigned_abs() | point.y.unsigned_abs() < 1 << 61;
    assert!(points.iter().all(fits), "a coordinate is 2^61 or more in size");
    let mut sites: Vec<(Point, usize)> = points.iter().copied().zip(0..).collect();
    let mut edges = Vec::new();
    for _ in 0..2 {
        sites.sort_unstable_by_key(|(point, _)| point.x + point.y);
        // A mirror in the diagonal keeps the order, and a quarter turn brings the other two octants.
        for _ in 0..2 {
            link_octant(&sites, &mut edges);
            for (point, _) in &mut sites {
                *point = Point::new(point.y, point.x);
            }
        }
        for (point, _) in &mut sites {
            *point = Point::new(-point.y, point.x);
        }
    }
    let (total, chosen) = spanning_forest(points.len(), edges.iter().copied());
    let ends = |(a, b, _): (usize, usize, i64)| (a.min(b), a.max(b));
    (total, chosen.into_iter().map(|edge| ends(edges[edge])).collect())
}

/// Links each site to the nearest with 0 <= dy <= dx. The sites are in order of x + y.
fn link_octant(sites: &[(Point, usize)], edges: &mut Vec<(usize, usize, i64)>) {
    // The sites that have no neighbour yet, by y. As y falls, x - y rises.
    let mut waiting: BTreeMap<i64, (i64, usize)> = BTreeMap::new();
    for &(point, index) in sites {
        while let Some((&y, &(x, other))) = waiting.range(..=point.y).next_back() {
            let (dx, dy) = (point.x - x, point.y - y);
            if dy > dx {
                break;
            }
            edges.push((other, index, dx + dy));
            waiting.remove(&y);
        }
        waiting.insert(point.y, (point.x, index));
    }
}
