//! Real points in space, and on a sphere. An angle comes from its sine and cosine together, since the
//! cosine alone loses half the digits of a small one.

use super::precise_vector::PreciseVector;
use super::rounding::{is_exact, round_point, ROUNDING};
use super::{Point3, RealPoint};
use crate::algo::numeric::Precise;
use std::ops::{Add, Div, Mul, Neg, Sub};

/// A point or a vector of floats in space. Angles are in radians. Everything takes O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
/// use std::f64::consts::FRAC_PI_2;
///
/// let (east, up) = (RealPoint3::on_sphere(0.0, 0.0), RealPoint3::new(0.0, 0.0, 1.0));
/// assert!(east.rotated_about(up, FRAC_PI_2).distance(up.cross(east)) < 1e-12);
/// assert!((sphere_distance(2.0, (0.0, 1.0), (FRAC_PI_2, 0.0)) - 2.0 * FRAC_PI_2).abs() < 1e-12);
/// ```
#[doc(alias("Point3D", "3D vector", "3차원 기하학"))]
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct RealPoint3 {
    /// To the right.
    pub x: f64,
    /// Forward.
    pub y: f64,
    /// Upward.
    pub z: f64,
}

impl RealPoint3 {
    /// The point at `x`, `y` and `z`.
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        RealPoint3 { x, y, z }
    }

    /// A point of the unit sphere. The z axis points north, and the x axis to longitude 0.
    pub fn on_sphere(latitude: f64, longitude: f64) -> Self {
        let ring = latitude.cos();
        RealPoint3::new(ring * longitude.cos(), ring * longitude.sin(), latitude.sin())
    }

    /// Perpendicular to both, by the right-hand rule.
    pub fn cross(self, other: Self) -> Self {
        RealPoint3::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// Positive if the angle between the two vectors is acute.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The distance from the origin.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The distance between the two.
    pub fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The vector of length 1 in this direction. The zero vector gives NaNs.
    pub fn unit(self) -> Self {
        self / self.length()
    }

    /// The angle between the two vectors, from 0 to π.
    pub fn angle_to(self, other: Self) -> f64 {
        self.cross(other).length().atan2(self.dot(other))
    }

    /// This vector turned by `angle`, counter-clockwise as seen from the tip of a nonzero `axis`.
    #[doc(alias("Rodrigues"))]
    pub fn rotated_about(self, axis: Self, angle: f64) -> Self {
        let axis = axis.unit();
        let along = axis * axis.dot(self);
        along + (self - along) * angle.cos() + axis.cross(self) * angle.sin()
    }

    pub(super) fn coordinates(self) -> [f64; 3] {
        [self.x, self.y, self.z]
    }

    /// A quick bound on the length.
    #[inline]
    pub(super) fn size(self) -> f64 {
        self.x.abs() + self.y.abs() + self.z.abs()
    }

    pub(super) fn largest(self) -> f64 {
        self.x.abs().max(self.y.abs()).max(self.z.abs())
    }

    #[inline]
    pub(super) fn is_exact(self) -> bool {
        self.coordinates().into_iter().all(is_exact)
    }

    /// How far it may be from the point that was meant.
    pub(super) fn doubt(self) -> f64 {
        ROUNDING * if self.is_exact() { 0.0 } else { self.largest() }
    }

    pub(super) fn precise(self) -> PreciseVector<3> {
        PreciseVector(self.coordinates().map(Precise::from))
    }

    /// `other - self`, exactly.
    pub(super) fn step_to(self, other: Self) -> PreciseVector<3> {
        let (from, to) = (self.coordinates(), other.coordinates());
        PreciseVector([0, 1, 2].map(|axis| Precise::sum(to[axis], -from[axis])))
    }

    pub(super) fn rounded(point: PreciseVector<3>) -> Self {
        let [x, y, z] = round_point(point.0);
        RealPoint3::new(x, y, z)
    }
}

impl From<(f64, f64, f64)> for RealPoint3 {
    fn from((x, y, z): (f64, f64, f64)) -> Self {
        RealPoint3::new(x, y, z)
    }
}

impl From<(i64, i64, i64)> for RealPoint3 {
    fn from((x, y, z): (i64, i64, i64)) -> Self {
        Point3::new(x, y, z).into()
    }
}

impl From<Point3> for RealPoint3 {
    fn from(point: Point3) -> Self {
        RealPoint3::new(point.x as f64, point.y as f64, point.z as f64)
    }
}

impl Add for RealPoint3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        RealPoint3::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for RealPoint3 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        RealPoint3::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f64> for RealPoint3 {
    type Output = Self;
    fn mul(self, scale: f64) -> Self {
        RealPoint3::new(self.x * scale, self.y * scale, self.z * scale)
    }
}

impl Neg for RealPoint3 {
    type Output = Self;
    fn neg(self) -> Self {
        RealPoint3::new(-self.x, -self.y, -self.z)
    }
}

impl Div<f64> for RealPoint3 {
    type Output = Self;
    fn div(self, scale: f64) -> Self {
        RealPoint3::new(self.x / scale, self.y / scale, self.z / scale)
    }
}

/// The shortest way over a sphere between two places, each a latitude and a longitude in radians.
/// O(1). See [`RealPoint3`] for an example.
#[doc(alias("great-circle distance", "haversine", "spherical distance", "구면 거리"))]
pub fn sphere_distance(radius: f64, from: (f64, f64), to: (f64, f64)) -> f64 {
    // Working from the differences keeps the digits of places that are near each other.
    let (north, east) = (to.0 - from.0, to.1 - from.1);
    let (ring, (half_sine, half_cosine)) = (2.0 * to.0.cos(), (east / 2.0).sin_cos());
    let sag = ring * half_sine * half_sine;
    let across = RealPoint::new(ring * half_sine * half_cosine, north.sin() + sag * from.0.sin());
    radius * across.length().atan2(north.cos() - sag * from.0.cos())
}
