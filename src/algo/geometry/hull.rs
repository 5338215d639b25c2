//! Convex hull, by Andrew's chains. From left to right the lower chain only turns left, and so does
//! the upper one on the way back.

use super::{turn, Point, Turn};

/// The corners, counter-clockwise from the least point, with no repeats and none inside an edge. So
/// points on one line give its two ends, and equal points give one. O(n log n).
///
/// # Panics
/// If a coordinate is 2⁶² or more in size.
///
/// ```
/// use ricochet::algo::{convex_hull, Point};
///
/// let points = [(0, 2), (1, 1), (2, 0), (0, 0)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(convex_hull(&points), [points[3], points[2], points[0]]);
/// ```
#[doc(alias("monotone chain", "Graham scan", "볼록 껍질", "컨벡스 헐"))]
#[track_caller]
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    let fits = |point: &Point| point.x.unsigned_abs().max(point.y.unsigned_abs()) < 1 << 62;
    assert!(points.iter().all(fits), "a coordinate is 2^62 or more in size");
    let mut points = points.to_vec();
    points.sort_unstable();
    points.dedup();
    if points.len() < 2 {
        return points;
    }
    let mut hull = Vec::new();
    for _ in 0..2 {
        let start = hull.len();
        for &point in &points {
            while matches!(hull[start..], [.., a, b] if turn(a, b, point) != Turn::Left) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}
