//! Segments. Two cross if each has the other's ends on different sides; otherwise they can meet only
//! where an end of one lies on the other. A segment includes its ends, and may be a single point.

use super::line::exact_crossing;
use super::point::wide_cross;
use super::{turn, Point, RationalPoint, Turn};

/// What two segments share. For real segments, both kinds of point are [`RealPoint`](super::RealPoint).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intersection<Crossing = RationalPoint, End = Point> {
    /// Nothing.
    Empty,
    /// One point.
    At(Crossing),
    /// The ends of a segment that is longer than a point.
    Overlap(End, End),
}

/// Whether `point` lies on the segment. O(1).
#[doc(alias("point on segment", "선분 위의 점"))]
pub fn on_segment((a, b): (Point, Point), point: Point) -> bool {
    turn(a, b, point) == Turn::Straight && a.min(b) <= point && point <= a.max(b)
}

/// Whether two segments share any point. O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c, d] = [(0, 0), (1, 1), (0, 1), (1, 0)].map(|(x, y)| Point::new(x, y));
/// assert!(segments_intersect((a, b), (c, d)) && !segments_intersect((a, c), (b, d)));
/// assert_eq!(intersection((a, b), (c, d)), Intersection::At(RationalPoint::new(1, 1, 2)));
/// ```
#[doc(alias("segment intersection", "선분 교차 판정"))]
pub fn segments_intersect((a, b): (Point, Point), (c, d): (Point, Point)) -> bool {
    if turn(a, b, c) != turn(a, b, d) && turn(c, d, a) != turn(c, d, b) {
        return true;
    }
    on_segment((a, b), c) || on_segment((a, b), d) || on_segment((c, d), a)
}

/// What two segments share, exactly. An overlap runs from its lesser end to its greater. O(1).
/// See [`segments_intersect`] for an example.
///
/// # Panics
/// If the crossing does not fit. It does for coordinates up to 10¹².
#[doc(alias("segment intersection point", "선분 교차 판정", "선분의 교점"))]
#[track_caller]
pub fn intersection((a, b): (Point, Point), (c, d): (Point, Point)) -> Intersection {
    if !segments_intersect((a, b), (c, d)) {
        return Intersection::Empty;
    }
    if wide_cross(b - a, d - c) != 0 {
        return Intersection::At(exact_crossing((a, b), (c, d)));
    }
    let (start, end) = (a.min(b).max(c.min(d)), a.max(b).min(c.max(d)));
    if start == end {
        return Intersection::At(start.into());
    }
    Intersection::Overlap(start, end)
}
