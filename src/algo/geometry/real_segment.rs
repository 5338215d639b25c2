//! Distances to segments. Unless two segments cross, they are nearest at an end of one of them.
//! A segment is a pair of points, integer or real, which may be equal.

use super::real_point::tolerance;
use super::{turn_real, RealLine, RealPoint};

/// The point of the segment that is nearest to `point`. O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c, d] = [(0, 0), (4, 0), (7, 4), (7, 9)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(nearest_on_segment((a, b), c), b.into());
/// assert_eq!(distance_to_segment((a, b), c), 5.0);
/// assert_eq!(distance_between_segments((a, b), (c, d)), 5.0);
/// ```
pub fn nearest_on_segment<P: Into<RealPoint>>(
    (a, b): (P, P),
    point: impl Into<RealPoint>,
) -> RealPoint {
    let (a, b, point) = (a.into(), b.into(), point.into());
    if (b - a).dot(point - a) <= 0.0 {
        a
    } else if (a - b).dot(point - b) <= 0.0 {
        b
    } else {
        RealLine { from: a, to: b }.project(point)
    }
}

/// The distance from `point` to the segment. O(1).
#[doc(alias("point-segment distance"))]
pub fn distance_to_segment<P: Into<RealPoint>>(
    segment: (P, P),
    point: impl Into<RealPoint>,
) -> f64 {
    let point = point.into();
    nearest_on_segment(segment, point).distance(point)
}

/// The least distance from a point of one segment to a point of the other. O(1).
#[doc(alias("segment-segment distance"))]
pub fn distance_between_segments<P: Into<RealPoint>>((a, b): (P, P), (c, d): (P, P)) -> f64 {
    let [a, b, c, d] = [a, b, c, d].map(P::into);
    if cross_properly((a, b), (c, d)) {
        return 0.0;
    }
    let to_first = distance_to_segment((a, b), c).min(distance_to_segment((a, b), d));
    let to_second = distance_to_segment((c, d), a).min(distance_to_segment((c, d), b));
    to_first.min(to_second)
}

/// What two real segments share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RealIntersection {
    /// Nothing.
    Empty,
    /// One point.
    At(RealPoint),
    /// A segment longer than a point, in the direction of the first one.
    Overlap(RealPoint, RealPoint),
}

/// What two real segments share, by the [rule of tolerance](super#tolerance). O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c] = [0.1, 0.2, 0.7].map(|x| RealPoint::new(x, 3.0 * x));
/// assert_eq!(intersection_real((a, c), (b, c)), RealIntersection::Overlap(b, c));
/// ```
#[doc(alias("segment intersection"))]
pub fn intersection_real(
    (a, b): (RealPoint, RealPoint),
    (c, d): (RealPoint, RealPoint),
) -> RealIntersection {
    let tolerance = tolerance(&[a, b, c, d], 0.0);
    let mut shared = vec![a, b, c, d];
    shared.retain(|&end| {
        distance_to_segment((a, b), end).max(distance_to_segment((c, d), end)) <= tolerance
    });
    shared.sort_by(|p, q| p.distance(a).total_cmp(&q.distance(a)));
    match shared[..] {
        [start, .., end] if start.distance(end) > tolerance => {
            RealIntersection::Overlap(start, end)
        }
        [end, ..] => RealIntersection::At(end),
        [] if cross_properly((a, b), (c, d)) => {
            RealIntersection::At(RealLine::new(a, b).crossing_with(RealLine::new(c, d)))
        }
        [] => RealIntersection::Empty,
    }
}

/// Whether each has the other's ends strictly on different sides.
fn cross_properly((a, b): (RealPoint, RealPoint), (c, d): (RealPoint, RealPoint)) -> bool {
    let separates = |a, b, c, d| turn_real(a, b, c) as i32 * (turn_real(a, b, d) as i32) < 0;
    separates(a, b, c, d) && separates(c, d, a, b)
}
