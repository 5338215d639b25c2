//! Polygons, as their corners in order. The area is a sum of signed triangles, and a point is inside
//! if a ray from it crosses the boundary an odd number of times.

use super::point::wide_cross;
use super::{on_segment, turn, Point, Turn};

/// Where a point is. A polygon with no area has only a boundary, and one with no corners not even that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    /// Strictly inside.
    Inside,
    /// On an edge or a corner.
    Boundary,
    /// Strictly outside.
    Outside,
}

/// Twice the area of a simple polygon: positive if it runs counter-clockwise, and 0 with fewer than
/// three corners. O(n).
///
/// # Panics
/// If that does not fit `i64`. It does for coordinates up to 10⁹.
///
/// ```
/// use ricochet::algo::{doubled_area, locate_in_polygon, Location, Point};
///
/// let triangle = [(0, 0), (3, 0), (0, 3)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(doubled_area(&triangle), 9);
/// assert_eq!(locate_in_polygon(&triangle, Point::new(1, 2)), Location::Boundary);
/// ```
#[doc(alias("shoelace formula", "다각형의 넓이", "신발끈 공식"))]
#[track_caller]
pub fn doubled_area(polygon: &[Point]) -> i64 {
    let mut last = polygon.last().copied().unwrap_or_default();
    let mut area = 0i128;
    for &corner in polygon {
        // A spiral's partial sums may overflow, though the whole fits.
        area = area.wrapping_add(wide_cross(last, corner));
        last = corner;
    }
    assert!(area as i64 as i128 == area, "twice the area does not fit i64");
    area as i64
}

/// Where `point` is in a simple polygon, which may run either way. O(n).
#[doc(alias("point in polygon", "ray casting", "오목 다각형 내부의 점 판정"))]
pub fn locate_in_polygon(polygon: &[Point], point: Point) -> Location {
    let mut is_inside = false;
    for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        if on_segment((a, b), point) {
            return Location::Boundary;
        }
        let (low, high) = if a.y < b.y { (a, b) } else { (b, a) };
        is_inside ^= (low.y..high.y).contains(&point.y) && turn(low, high, point) == Turn::Left;
    }
    if is_inside {
        Location::Inside
    } else {
        Location::Outside
    }
}

/// Where `point` is in a polygon as [`convex_hull`](super::convex_hull) gives it. O(log n).
///
/// # Panics
/// If it runs clockwise.
///
/// ```
/// use ricochet::algo::{convex_hull, locate_in_convex, Location, Point};
///
/// let hull = convex_hull(&[(0, 0), (0, 3), (3, 0)].map(|(x, y)| Point::new(x, y)));
/// assert_eq!(locate_in_convex(&hull, Point::new(1, 1)), Location::Inside);
/// ```
#[doc(alias("point in convex polygon", "볼록 다각형 내부의 점 판정"))]
#[track_caller]
pub fn locate_in_convex(hull: &[Point], point: Point) -> Location {
    check_hull(hull);
    let [first, second, .., last] = *hull else { return locate_in_polygon(hull, point) };
    let next = 2 + hull[2..hull.len() - 1]
        .partition_point(|&corner| turn(first, corner, point) == Turn::Left);
    let sides = [(first, second), (hull[next - 1], hull[next]), (last, first)]
        .map(|(a, b)| turn(a, b, point));
    if sides.contains(&Turn::Right) {
        Location::Outside
    } else if sides.contains(&Turn::Straight) {
        Location::Boundary
    } else {
        Location::Inside
    }
}

/// Catches the usual mistake in O(1). To check that all of it is convex would take O(n).
#[track_caller]
#[inline]
pub(super) fn check_hull(hull: &[Point]) {
    if let [first, _, .., last] = *hull {
        assert!(turn(first, hull[hull.len() / 2], last) != Turn::Right, "the hull runs clockwise");
    }
}
