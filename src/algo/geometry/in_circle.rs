//! The in-circle test. Lifted onto the paraboloid z = x² + y², a circle becomes a plane, and its
//! inside is what lies below. That is the sign of one determinant, which fits 128 bits.

use super::span::check_span;
use super::{Location, Point};

/// Where `point` is in the circle through three points, exactly. O(1).
///
/// # Panics
/// If the three are on one line, or the points are [too far apart](super#limits).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c, d] = [(0, 0), (8, 0), (0, 6), (8, 6)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(locate_in_circumcircle([a, b, c], d), Location::Boundary);
/// ```
#[doc(alias("incircle test", "concyclic", "외접원 내부 판정"))]
#[track_caller]
pub fn locate_in_circumcircle([a, b, c]: [Point; 3], point: Point) -> Location {
    check_span([a, b, c, point].iter().map(Point::coordinates));
    let bend = (b - a).cross(c - a).signum();
    assert!(bend != 0, "the three points are on one line");
    location_by_depth(depth_in_circle([a, b, c], point) * bend as i128)
}

/// Positive if `point` is inside the circle through a counter-clockwise triangle.
pub(super) fn depth_in_circle([a, b, c]: [Point; 3], point: Point) -> i128 {
    let (a, b, c) = (a - point, b - point, c - point);
    let term = |a: Point, b: Point, c: Point| a.dot(a) as i128 * b.cross(c) as i128;
    term(a, b, c) + term(b, c, a) + term(c, a, b)
}

pub(super) fn location_by_depth(depth: i128) -> Location {
    match depth {
        0 => Location::Boundary,
        1.. => Location::Inside,
        _ => Location::Outside,
    }
}
