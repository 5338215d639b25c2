//! Circles. The centre of the one through three points is as far from each, which is two linear
//! equations once the first point is the origin.

use super::real_point::tolerance;
use super::{turn_real, Location, RealPoint, Turn};

/// A circle, whose radius may be 0. Everything takes O(1), and follows the
/// [rule of tolerance](super#tolerance).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c] = [(0, 0), (8, 0), (0, 6)].map(|(x, y)| Point::new(x, y));
/// let circle = Circle::through(a, b, c).unwrap();
/// assert_eq!(circle, Circle::new(Point::new(4, 3), 5.0));
/// assert_eq!(circle.locate(b + c), Location::Boundary);
/// assert_eq!(Circle::inscribed(a, b, c).unwrap().radius, 2.0);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    /// The centre.
    pub centre: RealPoint,
    /// It is not negative.
    pub radius: f64,
}

impl Circle {
    /// The circle about a point, integer or real.
    ///
    /// # Panics
    /// If the radius is negative or NaN.
    #[track_caller]
    pub fn new(centre: impl Into<RealPoint>, radius: f64) -> Self {
        assert!(radius >= 0.0, "the radius is negative or NaN");
        Circle { centre: centre.into(), radius }
    }

    /// The circle through three points, or `None` if they are on one line.
    #[doc(alias("circumcircle", "circumcenter"))]
    pub fn through<P: Into<RealPoint>>(a: P, b: P, c: P) -> Option<Self> {
        let [a, b, c] = [a, b, c].map(P::into);
        if turn_real(a, b, c) == Turn::Straight {
            return None;
        }
        let (b, c) = (b - a, c - a);
        let offset = (b * c.dot(c) - c * b.dot(b)).perpendicular() / (2.0 * b.cross(c));
        Some(Circle { centre: a + offset, radius: offset.length() })
    }

    /// The largest circle in a triangle, or `None` if its corners are on one line.
    #[doc(alias("incircle", "incenter"))]
    pub fn inscribed<P: Into<RealPoint>>(a: P, b: P, c: P) -> Option<Self> {
        let [a, b, c] = [a, b, c].map(P::into);
        if turn_real(a, b, c) == Turn::Straight {
            return None;
        }
        let (b, c) = (b - a, c - a);
        let perimeter = b.length() + c.length() + b.distance(c);
        let centre = a + (b * c.length() + c * b.length()) / perimeter;
        Some(Circle { centre, radius: b.cross(c).abs() / perimeter })
    }

    /// The area inside.
    pub fn area(self) -> f64 {
        std::f64::consts::PI * self.radius * self.radius
    }

    /// Where `point` is.
    pub fn locate(self, point: impl Into<RealPoint>) -> Location {
        let point = point.into();
        let gap = self.centre.distance(point) - self.radius;
        if gap.abs() <= tolerance(&[self.centre, point], self.radius) {
            Location::Boundary
        } else if gap < 0.0 {
            Location::Inside
        } else {
            Location::Outside
        }
    }
}
