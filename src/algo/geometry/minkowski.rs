//! Minkowski sums. The sum of two convex polygons has the edges of both, in order of angle, so one
//! walk round the two together traces it.

use super::point::wide_cross;
use super::{convex_hull, Point};

/// The hull of all sums of a point of `a` and a point of `b`, as [`convex_hull`] gives it. The points
/// may be in any order. O(n log n). The sum's coordinates can be twice as large as the terms'.
///
/// With `b` negated, it holds the origin exactly if the two hulls meet.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [origin, east, north] = [(0, 0), (1, 0), (0, 1)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(minkowski_sum(&[origin, east], &[origin, north]), [origin, east, east + north, north]);
/// ```
#[doc(alias("Minkowski addition", "Minkowski difference", "민코프스키 합"))]
pub fn minkowski_sum(a: &[Point], b: &[Point]) -> Vec<Point> {
    let (a, b) = (convex_hull(a), convex_hull(b));
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let corner = |hull: &[Point], at: usize| hull[at % hull.len()];
    let edge = |hull: &[Point], at: usize| corner(hull, at + 1) - corner(hull, at);
    let mut sums = Vec::new();
    let (mut i, mut j) = (0, 0);
    while i < a.len() || j < b.len() {
        sums.push(corner(&a, i) + corner(&b, j));
        // From the least corner, the edges that lead to greater points come first.
        let (a_edge, b_edge) = (edge(&a, i), edge(&b, j));
        let is_late = |edge: Point| edge < Point::new(0, 0);
        let order = is_late(a_edge).cmp(&is_late(b_edge)).then(0.cmp(&wide_cross(a_edge, b_edge)));
        if j == b.len() || (i < a.len() && order.is_le()) {
            i += 1;
        } else {
            j += 1;
        }
    }
    // Parallel edges leave corners inside an edge.
    convex_hull(&sums)
}
