//! Rotating calipers. As an edge of the hull turns, the corner farthest from it moves the same way, and
//! the farthest pair is one such corner and an end of its edge.

use super::{convex_hull, Point};

/// Two of the points that are farthest apart: one twice if all are equal, and `None` if there are none.
/// O(n log n).
///
/// ```
/// use ricochet::algo::{farthest_pair, Point};
///
/// let (a, b) = farthest_pair(&[(0, 0), (1, 1), (3, 4)].map(|(x, y)| Point::new(x, y))).unwrap();
/// assert_eq!(a.distance2(b), 25);
/// ```
#[doc(alias("rotating calipers", "diameter"))]
pub fn farthest_pair(points: &[Point]) -> Option<(Point, Point)> {
    let hull = convex_hull(points);
    let corner = |at: usize| hull[at % hull.len()];
    let mut best = (*hull.first()?, hull[0]);
    let mut far = 1;
    for (at, &start) in hull.iter().enumerate() {
        while (corner(at + 1) - start).cross(corner(far + 1) - corner(far)) > 0 {
            far += 1;
        }
        for near in [start, corner(at + 1)] {
            if near.distance2(corner(far)) > best.0.distance2(best.1) {
                best = (near, corner(far));
            }
        }
    }
    Some(best)
}
