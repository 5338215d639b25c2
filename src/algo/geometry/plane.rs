//! Planes. Every test is the sign of a triple product, and moving a corner changes that by at most
//! the distance times the area of the opposite face. So a plane keeps the three points that gave it.

use super::real_point::RELATIVE_TOLERANCE;
use super::RealPoint3;
use std::cmp::Ordering;

/// A plane in space. Its three points run counter-clockwise as seen from above it. Everything takes
/// O(1), and follows the [rule of tolerance](super#tolerance).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c] = [(0, 0, 1), (1, 0, 1), (0, 1, 1)].map(|(x, y, z)| Point3::new(x, y, z));
/// let (floor, lamp) = (Plane::through(a, b, c).unwrap(), RealPoint3::new(2.0, 3.0, 5.0));
/// assert_eq!(floor.signed_distance(lamp), 4.0);
/// let ray = (lamp, floor.reflect(lamp));
/// assert_eq!(floor.line_intersection(ray), PlaneIntersection::At(floor.project(lamp)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Plane([RealPoint3; 3]);

/// What a plane shares with a line, or with another plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlaneIntersection<T> {
    /// Nothing.
    Parallel,
    /// All of the line, or of the other plane.
    Contained,
    /// A point of the line; or the line where two planes meet, as two of its points.
    At(T),
}

impl Plane {
    /// The plane through three points, integer or real, or `None` if they are on one line.
    pub fn through<P: Into<RealPoint3>>(a: P, b: P, c: P) -> Option<Self> {
        let [a, b, c] = [a, b, c].map(P::into);
        let plane = Plane([a, b, c]);
        let longest = a.distance(b).max(b.distance(c)).max(c.distance(a));
        (plane.area_vector().length() > plane.tolerance_with(&[]) * longest).then_some(plane)
    }

    /// The vector of length 1 that points up from it.
    pub fn normal(self) -> RealPoint3 {
        self.area_vector().unit()
    }

    /// The distance to `point`, which is negative below.
    pub fn signed_distance(self, point: impl Into<RealPoint3>) -> f64 {
        self.normal().dot(point.into() - self.0[0])
    }

    /// `Greater` if `point` is above, and `Equal` if it is in the plane.
    pub fn side(self, point: impl Into<RealPoint3>) -> Ordering {
        let point = point.into();
        let [a, b, c] = self.0.map(|corner| corner - point);
        let faces = [self.area_vector(), a.cross(b), b.cross(c), c.cross(a)];
        let slack =
            self.tolerance_with(&[point]) * faces.map(RealPoint3::length).iter().sum::<f64>();
        let volume = -self.area_vector().dot(a);
        if volume.abs() <= slack {
            return Ordering::Equal;
        }
        volume.total_cmp(&0.0)
    }

    /// The point of the plane that is nearest to `point`.
    pub fn project(self, point: impl Into<RealPoint3>) -> RealPoint3 {
        let point = point.into();
        point - self.normal() * self.signed_distance(point)
    }

    /// The mirror image of `point`.
    pub fn reflect(self, point: impl Into<RealPoint3>) -> RealPoint3 {
        let point = point.into();
        point - self.normal() * (2.0 * self.signed_distance(point))
    }

    /// What it shares with the line through two points.
    ///
    /// # Panics
    /// If they are equal.
    #[track_caller]
    pub fn line_intersection<P: Into<RealPoint3>>(
        self,
        (from, to): (P, P),
    ) -> PlaneIntersection<RealPoint3> {
        let (from, to) = (from.into(), to.into());
        assert!(from != to, "a line needs two different points");
        if self.is_level(from, to) {
            return self.level_case(from);
        }
        let share = self.signed_distance(from) / self.normal().dot(from - to);
        PlaneIntersection::At(from + (to - from) * share)
    }

    /// What it shares with another plane.
    pub fn plane_intersection(self, other: Self) -> PlaneIntersection<(RealPoint3, RealPoint3)> {
        let [a, b, c] = other.0;
        if self.is_level(a, b) && self.is_level(b, c) && self.is_level(c, a) {
            return self.level_case(a);
        }
        let along = self.normal().cross(other.normal()).unit();
        // The steepest way within the other plane.
        let slope = other.normal().cross(along);
        let start = a - slope * (self.signed_distance(a) / self.normal().dot(slope));
        PlaneIntersection::At((start, start + along * a.distance(b).max(a.distance(c))))
    }

    fn area_vector(self) -> RealPoint3 {
        let [a, b, c] = self.0;
        (b - a).cross(c - a)
    }

    fn tolerance_with(self, others: &[RealPoint3]) -> f64 {
        let sizes = self.0.iter().chain(others).map(|p| p.x.abs().max(p.y.abs()).max(p.z.abs()));
        RELATIVE_TOLERANCE * sizes.fold(0.0, f64::max)
    }

    /// Whether two points are at one height.
    fn is_level(self, from: RealPoint3, to: RealPoint3) -> bool {
        let ([a, b, c], step) = (self.0, to - from);
        let faces = [self.area_vector(), step.cross(b - a), step.cross(c - b), step.cross(a - c)];
        let area: f64 = faces.map(RealPoint3::length).iter().sum();
        self.area_vector().dot(step).abs() <= self.tolerance_with(&[from, to]) * area
    }

    /// The case of a level line or plane through `point`.
    fn level_case<T>(self, point: RealPoint3) -> PlaneIntersection<T> {
        if self.side(point).is_eq() {
            PlaneIntersection::Contained
        } else {
            PlaneIntersection::Parallel
        }
    }
}
