//! Planes. Every test is the sign of a triple product, and moving a corner changes that by at most
//! the distance times the area of the opposite face. So a plane keeps the three points that gave it.

use super::precise_vector::PreciseVector;
use super::rounding::{computed_doubt, keeps_digits, ROUNDING};
use super::{RealPoint, RealPoint3};
use crate::algo::numeric::Precise;
use std::cmp::Ordering;

/// A plane in space. Its three points run counter-clockwise as seen from above it. Everything takes
/// O(1), and follows the [rule of tolerance](super#tolerance).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let floor = Plane::through((0, 0, 1), (1, 0, 1), (0, 1, 1)).unwrap();
/// let lamp = RealPoint3::new(2.0, 3.0, 5.0);
/// assert_eq!((floor.signed_distance(lamp), floor.coordinates(lamp)), (4.0, RealPoint::new(2.0, 3.0)));
/// let ray = (lamp, floor.reflect(lamp));
/// assert_eq!(floor.line_intersection(ray), PlaneIntersection::At(floor.project(lamp)));
/// ```
#[doc(alias("3D geometry", "3차원 기하학", "평면"))]
#[derive(Clone, Copy, Debug)]
pub struct Plane {
    corners: [RealPoint3; 3],
    /// It points up, and is as long as twice the corners' triangle is large.
    area: RealPoint3,
}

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
        let mut plane = Plane { corners: [a, b, c], area: (b - a).cross(c - a) };
        let (ab, ac) = ((b - a).size(), (c - a).size());
        let most_slack = 8.0 * ROUNDING * (a.size() + ab + ac) * (ab + ac);
        if plane.area.size() > ab * ac / 8.0 + most_slack {
            return Some(plane);
        }
        assert!(most_slack.is_finite(), "a point is not finite");
        let [x, y, z] = plane.precise_area().0;
        plane.area = RealPoint3::new(x.high, y.high, z.high);
        let slack = a.doubt() * b.distance(c)
            + b.doubt() * a.distance(c)
            + plane.computed_doubt(c) * a.distance(b);
        (plane.area.length() > slack).then_some(plane)
    }

    /// The vector of length 1 that points up from it.
    pub fn normal(self) -> RealPoint3 {
        self.area.unit()
    }

    /// The distance to `point`, which is negative below.
    pub fn signed_distance(self, point: impl Into<RealPoint3>) -> f64 {
        self.rise(self.corners[0], point.into()) / self.area.length()
    }

    /// `Greater` if `point` is above, and `Equal` if it is in the plane.
    pub fn side(self, point: impl Into<RealPoint3>) -> Ordering {
        let ([a, b, c], point) = (self.corners, point.into());
        let rise = self.rise(a, point);
        if rise.abs() <= self.most_slack(a, point) {
            let mut slack = self.computed_doubt(point) * self.area.length();
            for (corner, from, to) in [(a, b, c), (b, c, a), (c, a, b)] {
                slack += corner.doubt() * (to - from).cross(point - from).length();
            }
            if rise.abs() <= slack {
                return Ordering::Equal;
            }
        }
        rise.total_cmp(&0.0)
    }

    /// The point of the plane that is nearest to `point`.
    pub fn project(self, point: impl Into<RealPoint3>) -> RealPoint3 {
        self.lowered(point.into(), 1.0)
    }

    /// The mirror image of `point`.
    pub fn reflect(self, point: impl Into<RealPoint3>) -> RealPoint3 {
        self.lowered(point.into(), 2.0)
    }

    /// Where `point` is in the plane's own 2D coordinates, as seen from above, so that lengths, areas and
    /// turns are kept. The first point is the origin, and the second is on the x axis. A point off the
    /// plane is projected.
    #[doc(alias("project to 2D", "flatten", "plane basis", "정사영"))]
    pub fn coordinates(self, point: impl Into<RealPoint3>) -> RealPoint {
        let ([x, y], offset) = (self.axes(), point.into() - self.corners[0]);
        RealPoint::new(x.dot(offset), y.dot(offset))
    }

    /// The point of the plane that has these [`coordinates`](Self::coordinates).
    pub fn point_at(self, coordinates: impl Into<RealPoint>) -> RealPoint3 {
        let ([x, y], coordinates) = (self.axes(), coordinates.into());
        self.corners[0] + (x * coordinates.x + y * coordinates.y)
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
        let (part, whole) = (self.rise(from, self.corners[0]), self.rise(from, to));
        let crossing = from + (to - from) * (part / whole);
        if self.is_sound(crossing, from) {
            return PlaneIntersection::At(crossing);
        }
        let share = self.precise_rise(from, self.corners[0]) / self.precise_rise(from, to);
        PlaneIntersection::At(RealPoint3::rounded(from.precise() + from.step_to(to) * share))
    }

    /// What it shares with another plane.
    pub fn plane_intersection(self, other: Self) -> PlaneIntersection<(RealPoint3, RealPoint3)> {
        let [a, b, c] = other.corners;
        if self.is_level(a, b) && self.is_level(b, c) && self.is_level(c, a) {
            return self.level_case(a);
        }
        let (mut along, terms) =
            (self.area.cross(other.area), self.area.size() * other.area.size());
        if along.size() < terms / 16.0 {
            // The same product, in a form that cancels only within the rises.
            let [ab, ac] = [b, c].map(|corner| self.precise_rise(a, corner));
            along = RealPoint3::rounded(a.step_to(b) * ac - a.step_to(c) * ab);
        }
        // The steepest way within the other plane.
        let slope = other.area.cross(along);
        let start = a + slope * (self.rise(a, self.corners[0]) / along.dot(along));
        let length = a.distance(b).max(a.distance(c)).max(start.largest());
        PlaneIntersection::At((start, start + along.unit() * length))
    }

    fn axes(self) -> [RealPoint3; 2] {
        let x = (self.corners[1] - self.corners[0]).unit();
        [x, self.normal().cross(x)]
    }

    fn precise_area(self) -> PreciseVector<3> {
        let [a, b, c] = self.corners;
        let (u, v) = (a.step_to(b).0, a.step_to(c).0);
        PreciseVector([(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i]))
    }

    /// How much higher `to` is than `from`, times the length of `area`.
    #[inline]
    fn rise(self, from: RealPoint3, to: RealPoint3) -> f64 {
        let rise = self.area.dot(to - from);
        if keeps_digits(rise, self.area.size() * (to - from).size()) {
            return rise;
        }
        self.precise_rise(from, to).high
    }

    #[cold]
    fn precise_rise(self, from: RealPoint3, to: RealPoint3) -> Precise {
        let (area, step) = (self.precise_area(), from.step_to(to));
        let rise = area.dot(step);
        assert!(rise.high.is_finite(), "a point is not finite");
        if rise.high.abs() >= 1e-15 * self.area.size() * (to - from).size() {
            return rise;
        }
        Precise::exact_dot(&[0, 1, 2].map(|axis| (area.0[axis], step.0[axis]))).into()
    }

    /// `point`, moved down by so many times its height.
    #[inline]
    fn lowered(self, point: RealPoint3, times: f64) -> RealPoint3 {
        let drop = self.corners[0] - point;
        let moved = point + self.area * (times * self.area.dot(drop) / self.area.dot(self.area));
        if self.is_sound(moved, point) && keeps_digits(moved.size(), drop.size()) {
            return moved;
        }
        self.precisely_lowered(point, times)
    }

    #[cold]
    fn precisely_lowered(self, point: RealPoint3, times: f64) -> RealPoint3 {
        let area = self.precise_area();
        let share = self.precise_rise(point, self.corners[0]) / area.dot(area);
        RealPoint3::rounded(point.precise() + area * (share * times.into()))
    }

    /// Whether a point that was measured from `start` keeps its digits, and is where `side` will find it.
    #[inline]
    fn is_sound(self, point: RealPoint3, start: RealPoint3) -> bool {
        let own = point.size() + self.corners[0].size() + self.extent();
        let may_be_rounded = point.is_exact() && point.size() >= 1e3;
        keeps_digits(point.size(), start.size()) && !may_be_rounded && start.size() <= 2.0 * own
    }

    fn extent(self) -> f64 {
        let [a, b, c] = self.corners;
        (b - a).size() + (c - a).size()
    }

    /// How far `point` may be off, if it was computed from the corners.
    fn computed_doubt(self, point: RealPoint3) -> f64 {
        let [a, b, c] = self.corners;
        if [a, b, c, point].iter().all(|point| point.is_exact()) {
            return 0.0;
        }
        let largest = a.largest().max(b.largest()).max(c.largest()).max(point.largest());
        computed_doubt(largest, a.distance(b) + a.distance(c) + a.distance(point))
    }

    /// A quick bound on how much all doubts can change the rise between two points.
    fn most_slack(self, from: RealPoint3, to: RealPoint3) -> f64 {
        let reach = self.extent() + (to - from).size();
        16.0 * ROUNDING * (self.corners[0].size() + from.size() + reach) * self.extent() * reach
    }

    /// Whether two points are at one height.
    fn is_level(self, from: RealPoint3, to: RealPoint3) -> bool {
        let ([a, b, c], rise) = (self.corners, self.rise(from, to).abs());
        if rise > self.most_slack(from, to) {
            return false;
        }
        let mut slack = (from.doubt() + to.doubt()) * self.area.length();
        for (corner, opposite) in [(a, c - b), (b, a - c), (c, b - a)] {
            slack += corner.doubt() * opposite.cross(to - from).length();
        }
        if slack > 0.0 {
            slack += computed_doubt(0.0, 2.0 * from.distance(to)) * self.area.length();
        }
        rise <= slack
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
