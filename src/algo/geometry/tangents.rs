//! Tangents. A common tangent's normal makes an angle with the line of centres whose cosine is the
//! difference of the radii over the distance. For an inner tangent one radius counts as negative.

use super::real_point::tolerance;
use super::{Circle, RealLine, RealPoint};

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
#[doc(alias("common tangents", "external tangents"))]
pub fn outer_tangents(a: Circle, b: Circle) -> Tangents {
    signed_tangents(a, b.centre, b.radius)
}

/// The tangents that pass between the circles. O(1). See [`outer_tangents`].
#[doc(alias("internal tangents"))]
pub fn inner_tangents(a: Circle, b: Circle) -> Tangents {
    signed_tangents(a, b.centre, -b.radius)
}

/// The tangents through `point`, each from where it touches the circle. O(1). See [`outer_tangents`].
pub fn point_tangents(circle: Circle, point: impl Into<RealPoint>) -> Tangents {
    signed_tangents(circle, point.into(), 0.0)
}

fn signed_tangents(first: Circle, centre: RealPoint, radius: f64) -> Tangents {
    let tolerance = tolerance(&[first.centre, centre], first.radius.max(radius.abs()));
    let (distance, difference) = (first.centre.distance(centre), first.radius - radius);
    if distance <= tolerance && difference.abs() <= tolerance {
        return Tangents::Same;
    }
    if distance <= tolerance || distance < difference.abs() - tolerance {
        return Tangents::Empty;
    }
    if first.radius.max(radius.abs()) <= tolerance {
        return Tangents::One(RealLine { from: first.centre, to: centre });
    }
    let towards = (centre - first.centre) / distance;
    if distance <= difference.abs() + tolerance {
        let from = first.centre + towards * first.radius.copysign(difference);
        let step = towards.perpendicular() * first.radius.max(radius.abs());
        return Tangents::One(RealLine { from, to: from + step });
    }
    let length = ((distance - difference) * (distance + difference)).sqrt();
    let [left, right] = [length, -length].map(|across| {
        let normal = (towards * difference + towards.perpendicular() * across) / distance;
        RealLine { from: first.centre + normal * first.radius, to: centre + normal * radius }
    });
    Tangents::Two(left, right)
}
