//! Order by angle, with no floats. Within one half of the plane, the cross product orders vectors.

use super::point::wide_dot;
use super::Point;
use std::cmp::Ordering;

/// Compares the angles of two vectors as `atan2` gives them, in (−π, π], but exactly. The zero vector
/// has angle 0. O(1).
#[doc(alias("angle comparator", "각도 비교"))]
#[inline]
pub fn compare_angles(a: Point, b: Point) -> Ordering {
    let half =
        |point: Point| if point.y == 0 { 2 * (point.x < 0) as i64 } else { point.y.signum() };
    half(a).cmp(&half(b)).then((a.y as i128 * b.x as i128).cmp(&(a.x as i128 * b.y as i128)))
}

/// Sorts by [`compare_angles`] about `centre`, and the nearer first at one angle. O(n log n).
///
/// ```
/// use ricochet::algo::{sort_by_angle, Point};
///
/// let [west, north, south] = [(-1, 0), (0, 1), (0, -1)].map(|(x, y)| Point::new(x, y));
/// let mut points = [west, north, south];
/// sort_by_angle(&mut points, Point::new(0, 0));
/// assert_eq!(points, [south, north, west]);
/// ```
#[doc(alias("polar sort", "argument sort", "각도 정렬"))]
pub fn sort_by_angle(points: &mut [Point], centre: Point) {
    points.sort_unstable_by(|&a, &b| {
        let (a, b) = (a - centre, b - centre);
        compare_angles(a, b).then_with(|| wide_dot(a, a).cmp(&wide_dot(b, b)))
    });
}
