//! Distances to segments. Unless two segments cross, they are nearest at an end of one of them.
//! A segment is a pair of points, integer or real, which may be equal.

use super::{turn_real, Intersection, RealLine, RealPoint, Turn};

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
#[doc(alias("closest point on segment", "선분에서 가장 가까운 점"))]
pub fn nearest_on_segment<P: Into<RealPoint>>(
    (a, b): (P, P),
    point: impl Into<RealPoint>,
) -> RealPoint {
    let (a, b, point) = (a.into(), b.into(), point.into());
    nearest_end((a, b), point).unwrap_or_else(|| RealLine { from: a, to: b }.project(point))
}

/// `None` if `point` is nearer to the inside of the segment.
#[inline]
fn nearest_end((a, b): (RealPoint, RealPoint), point: RealPoint) -> Option<RealPoint> {
    if (b - a).dot(point - a) <= 0.0 {
        return Some(a);
    }
    ((a - b).dot(point - b) <= 0.0).then_some(b)
}

/// The distance from `point` to the segment. O(1). See [`nearest_on_segment`] for an example.
#[doc(alias("point-segment distance", "점과 선분 사이의 거리"))]
pub fn distance_to_segment<P: Into<RealPoint>>((a, b): (P, P), point: impl Into<RealPoint>) -> f64 {
    let (a, b, point) = (a.into(), b.into(), point.into());
    match nearest_end((a, b), point) {
        Some(end) => end.distance(point),
        None => RealLine { from: a, to: b }.distance(point),
    }
}

/// The least distance from a point of one segment to a point of the other. O(1).
#[doc(alias("segment-segment distance", "선분 사이의 거리"))]
pub fn distance_between_segments<P: Into<RealPoint>>((a, b): (P, P), (c, d): (P, P)) -> f64 {
    let [a, b, c, d] = [a, b, c, d].map(P::into);
    assert!((a + b + c + d).size().is_finite(), "a point is not finite");
    if cross_properly((a, b), (c, d)) {
        return 0.0;
    }
    let to_first = distance_to_segment((a, b), c).min(distance_to_segment((a, b), d));
    let to_second = distance_to_segment((c, d), a).min(distance_to_segment((c, d), b));
    to_first.min(to_second)
}

/// What two real segments share, by the [rule of tolerance](super#tolerance). An overlap runs in the
/// direction of the first. O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c] = [0.1, 0.2, 0.7].map(|x| RealPoint::new(x, 3.0 * x));
/// assert_eq!(intersection_real((a, c), (b, c)), Intersection::Overlap(b, c));
/// ```
#[doc(alias("segment intersection", "선분 교차 판정"))]
pub fn intersection_real(
    (a, b): (RealPoint, RealPoint),
    (c, d): (RealPoint, RealPoint),
) -> Intersection<RealPoint, RealPoint> {
    let mut shared = Vec::new();
    for (end, segment) in [(a, (c, d)), (b, (c, d)), (c, (a, b)), (d, (a, b))] {
        if touches(segment, end) {
            shared.push(end);
        }
    }
    shared.sort_by(|p, q| p.distance(a).total_cmp(&q.distance(a)));
    match shared[..] {
        [start, .., end] if !start.is_near(end) => Intersection::Overlap(start, end),
        [end, ..] => Intersection::At(end),
        [] if cross_properly((a, b), (c, d)) => {
            Intersection::At(RealLine::new(a, b).crossing_with(RealLine::new(c, d)))
        }
        [] => Intersection::Empty,
    }
}

fn touches((a, b): (RealPoint, RealPoint), point: RealPoint) -> bool {
    turn_real(a, b, point) == Turn::Straight
        && nearest_end((a, b), point).map_or(true, |end| end.is_near(point))
}

/// Whether each has the other's ends strictly on different sides, with no tolerance.
fn cross_properly((a, b): (RealPoint, RealPoint), (c, d): (RealPoint, RealPoint)) -> bool {
    let separates = |line: RealLine, p, q| line.height(p) * line.height(q) < 0.0;
    // On one line the heights are mere rounding, so segments that are apart there are ruled out first.
    let overlaps = |a: f64, b: f64, c: f64, d: f64| a.min(b) <= c.max(d) && c.min(d) <= a.max(b);
    overlaps(a.x, b.x, c.x, d.x)
        && overlaps(a.y, b.y, c.y, d.y)
        && separates(RealLine { from: a, to: b }, c, d)
        && separates(RealLine { from: c, to: d }, a, b)
}
