//! Real points. A float's rounding error grows with its size, so each point has a doubt of its own.

use super::precise_vector::PreciseVector;
use super::rounding::{is_exact, keeps_digits, round_point, ROUNDING};
use super::Point;
use crate::algo::numeric::Precise;
use std::ops::{Add, Div, Mul, Neg, Sub};

/// A point or a vector of floats. Angles are in radians, counter-clockwise. Everything takes O(1).
/// `==` is exact, while `is_near` follows the [rule of tolerance](super#tolerance).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let a = RealPoint::from(Point::new(3, 4));
/// assert!(a.rotated(90f64.to_radians()).is_near(RealPoint::new(-4.0, 3.0)));
/// assert_eq!((a.length(), a.perpendicular()), (5.0, (-4.0, 3.0).into()));
/// ```
#[doc(alias("float point", "PointF", "vector", "rotation", "실수 좌표", "회전"))]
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
        (self - other).size() <= 4.0 * ROUNDING * self.size()
            && (self == other || !(self.is_exact() && other.is_exact()))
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

    /// A quick bound on the length.
    #[inline]
    pub(super) fn size(self) -> f64 {
        self.x.abs() + self.y.abs()
    }

    pub(super) fn largest(self) -> f64 {
        self.x.abs().max(self.y.abs())
    }

    #[inline]
    pub(super) fn is_exact(self) -> bool {
        is_exact(self.x) && is_exact(self.y)
    }

    /// How far it may be from the point that was meant.
    pub(super) fn doubt(self) -> f64 {
        if self.is_exact() {
            return 0.0;
        }
        ROUNDING * self.largest()
    }

    pub(super) fn precise(self) -> PreciseVector<2> {
        PreciseVector([self.x.into(), self.y.into()])
    }

    /// `other - self`, exactly.
    pub(super) fn step_to(self, other: Self) -> PreciseVector<2> {
        PreciseVector([Precise::sum(other.x, -self.x), Precise::sum(other.y, -self.y)])
    }

    pub(super) fn rounded(point: PreciseVector<2>) -> Self {
        let [x, y] = round_point(point.0);
        RealPoint::new(x, y)
    }

    /// Whether a point that was summed in plain floats from terms of this size can stand. A large one
    /// that looks exact may only have been rounded so.
    #[inline]
    pub(super) fn is_sound(self, terms: f64) -> bool {
        keeps_digits(self.size(), terms) && (!self.is_exact() || self.size() < 1e3)
    }
}

impl From<(f64, f64)> for RealPoint {
    fn from((x, y): (f64, f64)) -> Self {
        RealPoint::new(x, y)
    }
}

impl From<(i64, i64)> for RealPoint {
    fn from((x, y): (i64, i64)) -> Self {
        RealPoint::new(x as f64, y as f64)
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
