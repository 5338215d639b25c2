//! Integer points in space. The triple product is six times a tetrahedron's volume, with a sign for
//! the side of a plane, and a polyhedron is a sum of signed tetrahedra.

use super::span::check_span;
use std::ops::{Add, Mul, Neg, Sub};

/// A point or a vector in space. Points sort by `x`, `y` and then `z`. Everything takes O(1).
/// A cross product of differences fits for coordinates up to 10⁹ in size.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [x, y, z] = [(2, 0, 0), (0, 3, 0), (0, 0, 1)].map(|(x, y, z)| Point3::new(x, y, z));
/// assert_eq!((x.cross(y), x.distance2(y)), (z * 6, 13));
/// assert_eq!(sixfold_volume(Point3::default(), x, y, z), 6);
/// ```
#[doc(alias("Point3D", "3D vector", "3차원 기하학"))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point3 {
    /// To the right.
    pub x: i64,
    /// Forward.
    pub y: i64,
    /// Upward.
    pub z: i64,
}

impl Point3 {
    /// The point at `x`, `y` and `z`.
    pub const fn new(x: i64, y: i64, z: i64) -> Self {
        Point3 { x, y, z }
    }

    /// Perpendicular to both, by the right-hand rule, and zero if they are parallel.
    pub fn cross(self, other: Self) -> Self {
        Point3::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// Positive if the angle between the two is acute. It is wide, so either may be a cross product.
    pub fn dot(self, other: Self) -> i128 {
        let times = |a: i64, b: i64| a as i128 * b as i128;
        times(self.x, other.x) + times(self.y, other.y) + times(self.z, other.z)
    }

    /// The distance, squared.
    pub fn distance2(self, other: Self) -> i128 {
        (self - other).dot(self - other)
    }

    /// The distance, rounded to a float.
    pub fn distance(self, other: Self) -> f64 {
        (self.distance2(other) as f64).sqrt()
    }

    pub(super) fn coordinates(&self) -> [i64; 3] {
        [self.x, self.y, self.z]
    }
}

impl From<(i64, i64, i64)> for Point3 {
    fn from((x, y, z): (i64, i64, i64)) -> Self {
        Point3::new(x, y, z)
    }
}

impl Add for Point3 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Point3::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Point3 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Point3::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<i64> for Point3 {
    type Output = Self;
    fn mul(self, scale: i64) -> Self {
        Point3::new(self.x * scale, self.y * scale, self.z * scale)
    }
}

impl Neg for Point3 {
    type Output = Self;
    fn neg(self) -> Self {
        Point3::new(-self.x, -self.y, -self.z)
    }
}

/// Six times a tetrahedron's volume: positive if `a`, `b` and `c` run counter-clockwise as seen from
/// `d`, and 0 if the four are in one plane. O(1), and exact for coordinates up to 10¹².
/// See [`Point3`] for an example.
#[doc(alias("triple product", "orient3d", "coplanar", "사면체의 부피"))]
#[inline]
pub fn sixfold_volume(a: Point3, b: Point3, c: Point3, d: Point3) -> i128 {
    let (u, v, w) = (b - a, c - a, d - a);
    let is_small = |step: i64| step as i32 as i64 == step;
    if [u.x, u.y, u.z, v.x, v.y, v.z].into_iter().all(is_small) {
        return u.cross(v).dot(w);
    }
    let [u, v, w] = [u, v, w].map(|step| step.coordinates().map(i128::from));
    let term = |i: usize, j: usize, k: usize| u[i] * (v[j] * w[k] - v[k] * w[j]);
    term(0, 1, 2) + term(1, 2, 0) + term(2, 0, 1)
}

/// Six times the volume of a polyhedron whose faces, as indices of `points`, run counter-clockwise
/// from outside; it is negative if they all run the other way. O(n) for n corners of faces.
/// See [`convex_hull3`](super::convex_hull3) for an example.
///
/// # Panics
/// For an index out of range, or if the corners are [too far apart](super#limits).
#[doc(alias("polyhedron volume", "다면체의 부피"))]
#[track_caller]
pub fn sixfold_polyhedron_volume(points: &[Point3], faces: &[impl AsRef<[usize]>]) -> i128 {
    check_faces(points, faces);
    let mut volume = 0;
    for face in faces {
        if let Some(&corner) = face.as_ref().first() {
            volume += doubled_normal(points, face.as_ref()).dot(points[corner]);
        }
    }
    volume
}

/// The total area of some flat faces, each a simple polygon given as indices of `points`. O(n) for n
/// corners of faces. See [`convex_hull3`](super::convex_hull3) for an example.
///
/// # Panics
/// For an index out of range, or if the corners are [too far apart](super#limits).
#[doc(alias("polyhedron surface", "겉넓이"))]
#[track_caller]
pub fn surface_area(points: &[Point3], faces: &[impl AsRef<[usize]>]) -> f64 {
    check_faces(points, faces);
    let normals = faces.iter().map(|face| doubled_normal(points, face.as_ref()));
    normals.fold(0.0, |area, normal| area + normal.distance(Point3::default()) / 2.0)
}

#[track_caller]
fn check_faces(points: &[Point3], faces: &[impl AsRef<[usize]>]) {
    // One look at each point is quicker, unless the faces use few of them.
    if points.len() <= faces.len() {
        return check_span(points.iter().map(Point3::coordinates));
    }
    check_span(faces.iter().flat_map(|face| face.as_ref()).map(|&at| points[at].coordinates()));
}

/// Perpendicular to the face, and as long as twice its area.
fn doubled_normal(points: &[Point3], face: &[usize]) -> Point3 {
    let mut sum = Point3::default();
    for pair in face.windows(2) {
        let term = (points[pair[0]] - points[face[0]]).cross(points[pair[1]] - points[face[0]]);
        // A spiral's partial sums may overflow, though the whole fits.
        sum.x = sum.x.wrapping_add(term.x);
        sum.y = sum.y.wrapping_add(term.y);
        sum.z = sum.z.wrapping_add(term.z);
    }
    sum
}
