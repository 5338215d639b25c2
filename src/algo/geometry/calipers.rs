//! Rotating calipers. A convex polygon is narrowest, and fits its smallest rectangle, with one side flat against
//! a jaw. The farthest pair is an end of some side and the corner farthest from that side.

use super::line::exact_crossing;
use super::point::{wide_cross, wide_dot};
use super::{convex_hull, extreme_corner, sides_of, Point, RationalPoint};

/// The indices of two points that are farthest apart, the lower first. `None` if there are fewer than
/// two. O(n log n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// assert_eq!(furthest_pair(&[(0, 0), (1, 1), (3, 4)].map(Point::from)), Some((0, 2)));
/// ```
#[doc(alias(
    "farthest pair",
    "rotating calipers",
    "diameter",
    "회전하는 캘리퍼스",
    "가장 먼 두 점"
))]
#[track_caller]
pub fn furthest_pair(points: &[Point]) -> Option<(usize, usize)> {
    if points.len() < 2 {
        return None;
    }
    let hull = convex_hull(points);
    let corner = |at: usize| hull[at % hull.len()];
    let (mut best, mut far) = ((0, hull[0], hull[0]), 1);
    for (start, end) in sides_of(&hull) {
        // As the side turns, the corner farthest from it moves the same way.
        while wide_cross(end - start, corner(far + 1) - corner(far)) > 0 {
            far += 1;
        }
        for near in [start, end] {
            let step = corner(far) - near;
            if wide_dot(step, step) > best.0 {
                best = (wide_dot(step, step), near, corner(far));
            }
        }
    }
    // Searching from both ends gives two indices even if all the points are equal.
    let first = points.iter().position(|&point| point == best.1)?;
    let second = points.iter().rposition(|&point| point == best.2)?;
    Some((first.min(second), first.max(second)))
}

/// A rectangle around some points, at any angle. See [`enclosing_rectangles`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EnclosingRectangle {
    /// Counter-clockwise. The first two are in line with a side of the hull.
    pub corners: [RationalPoint; 4],
    /// Its size along that side.
    pub length: f64,
    /// Its size across that side.
    pub width: f64,
}

impl EnclosingRectangle {
    /// The area inside.
    pub fn area(&self) -> f64 {
        self.length * self.width
    }

    /// The length of its boundary.
    pub fn perimeter(&self) -> f64 {
        2.0 * (self.length + self.width)
    }
}

/// For each side of the points' convex hull, the tightest rectangle that lies along it. Among them are
/// those of the least area, the least perimeter and the least width. O(n log n).
///
/// # Panics
/// If a corner does not fit. It does for coordinates up to 10¹².
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let points = [(0, 0), (8, 6), (5, 10), (-3, 4), (2, 5)].map(Point::from);
/// let perimeters = enclosing_rectangles(&points).into_iter().map(|rectangle| rectangle.perimeter());
/// assert_eq!(perimeters.reduce(f64::min), Some(30.0));
/// assert_eq!((smallest_rectangle(&points).unwrap().area(), least_width(&points)), (50.0, 5.0));
/// ```
#[doc(alias("rotating calipers", "minimum perimeter rectangle", "회전하는 캘리퍼스"))]
#[track_caller]
pub fn enclosing_rectangles(points: &[Point]) -> Vec<EnclosingRectangle> {
    let hull = convex_hull(points);
    let mut rectangles = Vec::with_capacity(hull.len());
    for (start, end) in sides_of(&hull) {
        let along = if start == end { Point::new(1, 0) } else { end - start };
        let across = along.perpendicular();
        let [right, top, left] =
            [along, across, -along].map(|way| hull[extreme_corner(&hull, way)]);
        let corner = |a: Point, b: Point| exact_crossing((a, a + along), (b, b + across));
        let unit = along.distance(Point::default());
        rectangles.push(EnclosingRectangle {
            corners: [
                corner(start, left),
                corner(start, right),
                corner(top, right),
                corner(top, left),
            ],
            length: wide_dot(along, right - left) as f64 / unit,
            width: wide_dot(across, top - start) as f64 / unit,
        });
    }
    rectangles
}

/// The rectangle of least area, at any angle, that holds all the points, or `None` if there are none.
/// O(n log n). See [`enclosing_rectangles`] for an example.
#[doc(alias("minimum bounding rectangle", "minimum area rectangle", "최소 넓이 직사각형"))]
#[track_caller]
pub fn smallest_rectangle(points: &[Point]) -> Option<EnclosingRectangle> {
    enclosing_rectangles(points).into_iter().min_by(|a, b| a.area().total_cmp(&b.area()))
}

/// The least distance between two parallel lines that have all the points between them; 0 if there are
/// none. O(n log n). See [`enclosing_rectangles`] for an example.
#[doc(alias("polygon width", "minimum width", "narrowest strip", "최소 폭"))]
#[track_caller]
pub fn least_width(points: &[Point]) -> f64 {
    enclosing_rectangles(points)
        .iter()
        .map(|rectangle| rectangle.width)
        .reduce(f64::min)
        .unwrap_or(0.0)
}
