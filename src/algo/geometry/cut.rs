//! Cutting a polygon by a line. Walk round it, keep each corner that is not on the wrong side, and
//! add one wherever an edge crosses from one side to the other.

use super::point::sides_of;
use super::{RealLine, RealPoint, Turn};

/// The part of a convex polygon to the left of `line`, running the same way. It is empty unless a
/// corner is strictly to the left, by the [rule of tolerance](super#tolerance). O(n).
///
/// If the polygon is not convex, its pieces are joined along the line, and the area is still right.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let triangle = [(0, 0), (4, 0), (0, 4)].map(|(x, y)| Point::new(x, y));
/// let top = cut_polygon(&triangle, RealLine::new(Point::new(0, 2), Point::new(1, 2)));
/// assert_eq!(polygon_area(&top), 2.0);
/// ```
#[doc(alias("convex cut", "polygon clipping", "Sutherland-Hodgman"))]
pub fn cut_polygon<P: Copy + Into<RealPoint>>(polygon: &[P], line: RealLine) -> Vec<RealPoint> {
    let corners: Vec<(RealPoint, Turn)> =
        polygon.iter().map(|&corner| (corner.into(), line.side(corner))).collect();
    let mut kept = Vec::new();
    if corners.iter().all(|&(_, side)| side != Turn::Left) {
        return kept;
    }
    for ((a, a_side), (b, b_side)) in sides_of(&corners) {
        if a_side != Turn::Right {
            kept.push(a);
        }
        if a_side as i32 * (b_side as i32) < 0 {
            let (before, after) = (line.distance(a), line.distance(b));
            kept.push(a + (b - a) * (before / (before + after)));
        }
    }
    kept
}
