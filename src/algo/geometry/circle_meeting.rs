//! Where a circle meets a line or a circle. The case is decided on distances, and never on their
//! squares or roots, so that the tolerance means the same at every size.

use super::real_point::tolerance;
use super::{Circle, RealLine, RealPoint};

/// What a circle and a line share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CircleLineIntersection {
    /// Nothing.
    Apart,
    /// One point.
    Tangent(RealPoint),
    /// Where the line enters, and where it leaves.
    Crossing(RealPoint, RealPoint),
}

/// What a circle and a line share, by the [rule of tolerance](super#tolerance). O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [left, right] = [-4.0, 4.0].map(|x| RealPoint::new(x, 3.0));
/// let circle = Circle::new(Point::new(0, 0), 5.0);
/// let chord = circle_line_intersection(circle, RealLine::new(left, right));
/// assert_eq!(chord, CircleLineIntersection::Crossing(left, right));
/// let above = Circle::new(Point::new(0, 6), 5.0);
/// assert_eq!(circle_intersection(circle, above), CircleIntersection::Crossing(right, left));
/// ```
pub fn circle_line_intersection(circle: Circle, line: RealLine) -> CircleLineIntersection {
    let Circle { centre, radius } = circle;
    let (foot, distance) = (line.project(centre), line.distance(centre));
    let slack = tolerance(&[centre, line.from, line.to], radius) * line.leverage_at(foot);
    if distance > radius + slack {
        return CircleLineIntersection::Apart;
    }
    if distance >= radius - slack {
        return CircleLineIntersection::Tangent(foot);
    }
    let half_chord = line.direction().unit() * ((radius - distance) * (radius + distance)).sqrt();
    CircleLineIntersection::Crossing(foot - half_chord, foot + half_chord)
}

/// What two circles share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CircleIntersection {
    /// Nothing: each is outside the other.
    Apart,
    /// Nothing: one is inside the other, about another centre.
    Nested,
    /// Nothing: they have one centre, and different radii.
    Concentric,
    /// Every point.
    Same,
    /// One point, and each is otherwise outside the other.
    TangentOutside(RealPoint),
    /// One point, and one is otherwise inside the other.
    TangentInside(RealPoint),
    /// Where the first, going counter-clockwise, enters the second, and where it leaves.
    Crossing(RealPoint, RealPoint),
}

/// What two circles share, by the [rule of tolerance](super#tolerance). O(1).
/// See [`circle_line_intersection`] for an example.
#[doc(alias("circle-circle intersection"))]
pub fn circle_intersection(a: Circle, b: Circle) -> CircleIntersection {
    let tolerance = tolerance(&[a.centre, b.centre], a.radius.max(b.radius));
    let distance = a.centre.distance(b.centre);
    let (sum, difference) = (a.radius + b.radius, a.radius - b.radius);
    if distance <= tolerance && difference.abs() <= tolerance {
        return CircleIntersection::Same;
    }
    if distance <= tolerance {
        return CircleIntersection::Concentric;
    }
    let towards = (b.centre - a.centre) / distance;
    if distance > sum + tolerance {
        CircleIntersection::Apart
    } else if distance >= sum - tolerance {
        CircleIntersection::TangentOutside(a.centre + towards * a.radius)
    } else if distance < difference.abs() - tolerance {
        CircleIntersection::Nested
    } else if distance <= difference.abs() + tolerance {
        CircleIntersection::TangentInside(a.centre + towards * a.radius.copysign(difference))
    } else {
        let chord = chord_end(a, b);
        let (middle, half) = (a.centre + towards * chord.x, towards.perpendicular() * chord.y);
        CircleIntersection::Crossing(middle - half, middle + half)
    }
}

/// Where two circles cross, as `x` from the centre of `a` towards that of `b`, and `y` to the left.
pub(super) fn chord_end(a: Circle, b: Circle) -> RealPoint {
    let distance = a.centre.distance(b.centre);
    let (sum, difference) = (a.radius + b.radius, a.radius - b.radius);
    // Heron's formula keeps its digits when one circle is far smaller than the other.
    let outer = (sum - distance) * (sum + distance);
    let inner = (distance - difference) * (distance + difference);
    RealPoint::new(distance * distance + sum * difference, (outer * inner).sqrt())
        / (2.0 * distance)
}
