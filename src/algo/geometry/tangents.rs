//! Tangents. A common tangent's normal makes an angle with the line of centres whose cosine is the
//! difference of the radii over the distance. For an inner tangent one radius counts as negative.

use super::circle::squared_gap;
use super::circle_meeting::touching_point;
use super::{Circle, RealLine, RealPoint};
use crate::algo::numeric::Precise;

/// The common tangents of one kind. A line runs from where it touches the first circle to where it
/// touches the second; if that is one point, it starts there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tangents {
    /// There is none.
    Empty,
    /// There are infinitely many: the two are the same circle, or the same point.
    Same,
    /// The two touch, or are both points.
    One(RealLine),
    /// Looking from the first centre to the second, the one that starts on the left, and the other.
    Two(RealLine, RealLine),
}

/// The tangents that have both circles on one side, by the [rule of tolerance](super#tolerance). O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b] = [0, 4].map(|x| Circle::new(Point::new(x, 0), 2.0));
/// let Tangents::Two(top, _) = outer_tangents(a, b) else { panic!() };
/// assert_eq!(top, RealLine::new(Point::new(0, 2), Point::new(4, 2)));
/// assert!(matches!(inner_tangents(a, b), Tangents::One(_)));
/// assert_eq!(point_tangents(a, Point::new(1, 1)), Tangents::Empty);
/// ```
#[doc(alias("common tangents", "external tangents", "공통 외접선"))]
pub fn outer_tangents(a: Circle, b: Circle) -> Tangents {
    signed_tangents(a, b.centre, b.radius)
}

/// The tangents that pass between the circles. O(1). See [`outer_tangents`].
#[doc(alias("internal tangents", "공통 내접선"))]
pub fn inner_tangents(a: Circle, b: Circle) -> Tangents {
    signed_tangents(a, b.centre, -b.radius)
}

/// The tangents through `point`, each from where it touches the circle. O(1). See [`outer_tangents`].
#[doc(alias("tangent from a point", "원의 접선"))]
pub fn point_tangents(circle: Circle, point: impl Into<RealPoint>) -> Tangents {
    signed_tangents(circle, point.into(), 0.0)
}

fn signed_tangents(first: Circle, centre: RealPoint, radius: f64) -> Tangents {
    let gap = |radius: f64| squared_gap((first.centre, first.radius), (centre, -radius));
    // This is the square of the tangent's length.
    let length2 = gap(radius);
    if length2 < 0.0 {
        return Tangents::Empty;
    }
    if length2 == 0.0 && gap(first.radius) == 0.0 {
        return Tangents::Same;
    }
    let larger = first.radius.max(radius.abs());
    if larger == 0.0 {
        return Tangents::One(RealLine { from: first.centre, to: centre });
    }
    let (step, difference) = (centre - first.centre, first.radius - radius);
    if length2 == 0.0 {
        let from = touching_point(first, centre, difference.signum());
        return Tangents::One(RealLine { from, to: from + step.unit().perpendicular() * larger });
    }
    let length = length2.sqrt();
    let step = step / (length2 + difference * difference);
    let tangent = |side: f64| {
        let normal = step * difference + step.perpendicular() * (side * length);
        RealLine { from: first.centre + normal * first.radius, to: centre + normal * radius }
    };
    let is_sound =
        |line: RealLine| line.from.is_sound(first.radius) && line.to.is_sound(radius.abs());
    let (left, right) = (tangent(1.0), tangent(-1.0));
    if is_sound(left) && is_sound(right) {
        return Tangents::Two(left, right);
    }
    let [left, right] = [1.0, -1.0].map(|side| precise_tangent(first, centre, radius, side));
    Tangents::Two(left, right)
}

#[cold]
fn precise_tangent(first: Circle, centre: RealPoint, radius: f64, side: f64) -> RealLine {
    let (step, difference) = (first.centre.step_to(centre), Precise::sum(first.radius, -radius));
    let distance2 = step.dot(step);
    let across = (distance2 - difference * difference).square_root() * side.into();
    let normal = step * (difference / distance2) + step.perpendicular() * (across / distance2);
    let [from, to] = [(first.centre, first.radius), (centre, radius)]
        .map(|(centre, radius)| RealPoint::rounded(centre.precise() + normal * radius.into()));
    RealLine { from, to }
}
