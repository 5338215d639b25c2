//! Polygons, as their corners in order. The area is a sum of signed triangles, and a point is inside
//! if a ray from it crosses the boundary an odd number of times.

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
/// ```
/// use ricochet::algo::{doubled_area, locate_in_polygon, Location, Point};
///
/// let triangle = [(0, 0), (3, 0), (0, 3)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(doubled_area(&triangle), 9);
/// assert_eq!(locate_in_polygon(&triangle, Point::new(1, 2)), Location::Boundary);
/// ```
#[doc(alias("shoelace formula"))]
pub fn doubled_area(polygon: &[Point]) -> i64 {
    // A spiral's partial sums may overflow, though the whole fits.
    let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
    edges.fold(0, |area, (a, &b)| a.cross(b).wrapping_add(area))
}

/// Where `point` is in a simple polygon, which may run either way. O(n).
#[doc(alias("point in polygon", "ray casting"))]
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
/// ```
/// use ricochet::algo::{convex_hull, locate_in_convex, Location, Point};
///
/// let hull = convex_hull(&[(0, 0), (0, 3), (3, 0)].map(|(x, y)| Point::new(x, y)));
/// assert_eq!(locate_in_convex(&hull, Point::new(1, 1)), Location::Inside);
/// ```
pub fn locate_in_convex(hull: &[Point], point: Point) -> Location {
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
