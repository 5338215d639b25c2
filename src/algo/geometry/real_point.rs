//! Real points. A float's rounding error grows with its size, so the tolerance does too: it is a
//! distance, and each test asks whether moving its points that far could change the answer.

use super::{Point, Turn};
use std::ops::{Add, Div, Mul, Neg, Sub};

/// The share of the largest coordinate by which a point may be off: some fifty roundings.
pub(super) const RELATIVE_TOLERANCE: f64 = 1e-14;

/// How far these points may be off, beside a circle of this radius.
pub(super) fn tolerance(points: &[RealPoint], radius: f64) -> f64 {
    let largest = points.iter().fold(radius, |size, p| size.max(p.x.abs()).max(p.y.abs()));
    RELATIVE_TOLERANCE * largest
}

/// The sign of `cross` as a turn, which is straight within `slack`.
pub(super) fn turn_of(cross: f64, slack: f64) -> Turn {
    if cross > slack {
        Turn::Left
    } else if cross < -slack {
        Turn::Right
    } else {
        Turn::Straight
    }
}

/// A point or a vector of floats. Angles are in radians, counter-clockwise. Everything takes O(1).
/// `==` is exact, while `is_near` follows the [rule of tolerance](super#tolerance).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let a = RealPoint::from(Point::new(3, 4));
/// assert!(a.rotated(90f64.to_radians()).is_near(RealPoint::new(-4.0, 3.0)));
/// assert_eq!((a.length(), turn_real(a * 0.1, a * 0.2, a * 0.7)), (5.0, Turn::Straight));
/// ```
#[doc(alias("float point", "PointF", "vector", "rotation"))]
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct RealPoint {
    /// To the right.
    pub x: f64,
    /// Upward.
    pub y: f64,
}

impl RealPoint {
    /// The point at `x` and `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        RealPoint { x, y }
    }

    /// The vector of this length, at this angle from the x axis.
    pub fn polar(length: f64, angle: f64) -> Self {
        RealPoint::new(angle.cos(), angle.sin()) * length
    }

    /// Positive if `other` points to the left of this vector.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// Positive if the angle between the two vectors is acute.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The distance from the origin.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The distance between the two.
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// Whether the two are the same, within the tolerance.
    pub fn is_near(self, other: Self) -> bool {
        self.distance(other) <= tolerance(&[self, other], 0.0)
    }

    /// The vector of length 1 in this direction. The zero vector gives NaNs.
    #[doc(alias("normalize"))]
    pub fn unit(self) -> Self {
        self / self.length()
    }

    /// This vector after a quarter turn to the left.
    pub fn perpendicular(self) -> Self {
        RealPoint::new(-self.y, self.x)
    }

    /// This vector turned by `angle`. To turn about `c`, write `c + (p - c).rotated(angle)`.
    pub fn rotated(self, angle: f64) -> Self {
        self * angle.cos() + self.perpendicular() * angle.sin()
    }

    /// The angle from the x axis, from −π to π.
    pub fn angle(self) -> f64 {
        self.y.atan2(self.x)
    }

    /// The angle from this vector to `other`, from −π to π.
    pub fn angle_to(self, other: Self) -> f64 {
        self.cross(other).atan2(self.dot(other))
    }
}

impl From<Point> for RealPoint {
    fn from(point: Point) -> Self {
        RealPoint::new(point.x as f64, point.y as f64)
    }
}

impl Add for RealPoint {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        RealPoint::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for RealPoint {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        RealPoint::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for RealPoint {
    type Output = Self;
    fn mul(self, scale: f64) -> Self {
        RealPoint::new(self.x * scale, self.y * scale)
    }
}

impl Div<f64> for RealPoint {
    type Output = Self;
    fn div(self, scale: f64) -> Self {
        RealPoint::new(self.x / scale, self.y / scale)
    }
}

impl Neg for RealPoint {
    type Output = Self;
    fn neg(self) -> Self {
        self * -1.0
    }
}

/// How the path from `a` through `b` to `c` bends. It is straight if the least height of their
/// triangle is within the [tolerance](super#tolerance). O(1).
#[doc(alias("CCW"))]
pub fn turn_real(a: RealPoint, b: RealPoint, c: RealPoint) -> Turn {
    let longest = a.distance(b).max(b.distance(c)).max(c.distance(a));
    turn_of((b - a).cross(c - a), longest * tolerance(&[a, b, c], 0.0))
}
