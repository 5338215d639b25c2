//! Real lines. A line keeps the two points that gave it, since they say how well it is known: the
//! nearer they are to each other, the more it may swing.

use super::precise_vector::PreciseVector;
use super::real_turn::cross_between;
use super::rounding::{computed_doubt, keeps_digits, turn_of, ROUNDING};
use super::{turn_real, LineIntersection, RealPoint, Turn};
use crate::algo::numeric::Precise;

/// The whole line through two points, directed from the first to the second. Everything takes O(1),
/// and follows the [rule of tolerance](super#tolerance).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let floor = RealLine::new(Point::new(0, 1), Point::new(2, 1));
/// let lamp = RealPoint::new(5.0, 4.0);
/// assert_eq!((floor.side(lamp), floor.distance(lamp)), (Turn::Left, 3.0));
/// let ray = RealLine::new(lamp, floor.reflect(lamp));
/// assert_eq!(floor.intersection(ray), LineIntersection::At(floor.project(lamp)));
/// ```
#[doc(alias("line", "직선", "점과 직선 사이의 거리"))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RealLine {
    /// One point.
    pub from: RealPoint,
    /// Another, further along.
    pub to: RealPoint,
}

impl RealLine {
    /// The line through two points, integer or real.
    ///
    /// # Panics
    /// If they are equal, or not finite.
    #[track_caller]
    pub fn new(from: impl Into<RealPoint>, to: impl Into<RealPoint>) -> Self {
        let (from, to) = (from.into(), to.into());
        assert!(from != to, "a line needs two different points");
        assert!((to - from).size().is_finite(), "a point is not finite");
        RealLine { from, to }
    }

    /// The vector from the first point to the second.
    pub fn direction(self) -> RealPoint {
        self.to - self.from
    }

    /// On which side `point` is: `Straight` if on the line.
    pub fn side(self, point: impl Into<RealPoint>) -> Turn {
        turn_real(self.from, self.to, point.into())
    }

    /// The distance to `point`, which is negative on the right.
    pub fn signed_distance(self, point: impl Into<RealPoint>) -> f64 {
        self.height(point.into()) / self.direction().length()
    }

    /// The distance to `point`.
    #[doc(alias("point-line distance"))]
    pub fn distance(self, point: impl Into<RealPoint>) -> f64 {
        self.signed_distance(point).abs()
    }

    /// The point of the line that is nearest to `point`.
    #[doc(alias("projection", "foot of the perpendicular", "수선의 발"))]
    #[inline]
    pub fn project(self, point: impl Into<RealPoint>) -> RealPoint {
        let (point, step) = (point.into(), self.direction());
        let foot = self.from + step * (step.dot(point - self.from) / step.dot(step));
        if foot.is_sound(self.from.size() + point.size()) {
            return foot;
        }
        self.precise_foot(point)
    }

    #[cold]
    fn precise_foot(self, point: RealPoint) -> RealPoint {
        let step = self.from.step_to(self.to);
        self.point_along(step.dot(self.from.step_to(point)), step.dot(step))
    }

    /// The mirror image of `point`.
    #[doc(alias("reflection", "선대칭"))]
    pub fn reflect(self, point: impl Into<RealPoint>) -> RealPoint {
        let point = point.into();
        self.project(point) * 2.0 - point
    }

    /// The parallel line at `distance` to the left, or to the right if that is negative.
    #[doc(alias("offset"))]
    pub fn shifted_left(self, distance: f64) -> Self {
        let shift = self.direction().unit().perpendicular() * distance;
        RealLine { from: self.from + shift, to: self.to + shift }
    }

    /// Where `point` goes under the rotation, scaling and shift that take this line's two points to
    /// those of `target`.
    #[doc(alias("linear transformation", "similarity"))]
    pub fn map_onto(self, target: Self, point: impl Into<RealPoint>) -> RealPoint {
        let point = point.into();
        let (old, new, offset) = (self.direction(), target.direction(), point - self.from);
        let turned = new * old.dot(offset) + new.perpendicular() * old.cross(offset);
        let image = target.from + turned / old.dot(old);
        if image.is_sound(target.from.size()) {
            return image;
        }
        let [old, new] = [self, target].map(|line| line.from.step_to(line.to));
        let offset = self.from.step_to(point);
        let [along, across] = [old.dot(offset), old.cross(offset)].map(|part| part / old.dot(old));
        RealPoint::rounded(target.from.precise() + new * along + new.perpendicular() * across)
    }

    /// What the two lines share.
    #[doc(alias("line-line intersection", "직선의 교점"))]
    pub fn intersection(self, other: Self) -> LineIntersection<RealPoint> {
        if self.turn_towards(other) != Turn::Straight {
            return LineIntersection::At(self.crossing_with(other));
        }
        if self.side_of_parallel(other) == Turn::Straight {
            LineIntersection::Same
        } else {
            LineIntersection::Parallel
        }
    }

    /// The signed distance to `point`, times the length of the direction.
    #[inline]
    pub(super) fn height(self, point: RealPoint) -> f64 {
        cross_between((self.from, self.to), (self.from, point))
    }

    /// How much the doubt of the line's own points can change [`height`](Self::height) at `point`.
    pub(super) fn slack_at(self, point: RealPoint) -> f64 {
        let [from, to] = self.doubts();
        from * point.distance(self.to) + to * point.distance(self.from)
    }

    /// A quick bound on the size of its points.
    pub(super) fn size(self) -> f64 {
        self.from.size() + self.to.size()
    }

    /// How far each of its points may be off. One may have been computed from the other.
    fn doubts(self) -> [f64; 2] {
        let doubt = |end: RealPoint| computed_doubt(end.largest(), self.direction().largest());
        [self.from, self.to].map(|end| if end.is_exact() { 0.0 } else { doubt(end) })
    }

    /// How far its direction may be off.
    pub(super) fn doubt(self) -> f64 {
        self.doubts().iter().sum()
    }

    /// Which way the direction of `other` is from this one.
    #[inline]
    pub(super) fn turn_towards(self, other: Self) -> Turn {
        let (mine, theirs) = (self.direction(), other.direction());
        let most = 10.0 * ROUNDING * (self.size() * theirs.size() + other.size() * mine.size());
        if mine.cross(theirs).abs() > most {
            return turn_of(mine.cross(theirs), 0.0);
        }
        let slack = self.doubt() * theirs.length() + other.doubt() * mine.length();
        turn_of(cross_between((self.from, self.to), (other.from, other.to)), slack)
    }

    /// On which side a parallel line is.
    pub(super) fn side_of_parallel(self, other: Self) -> Turn {
        // Measure from the line whose direction is better known.
        let (mine, theirs) = (self.direction(), other.direction());
        if self.doubt() * theirs.size() <= other.doubt() * mine.size() {
            self.side(other.from)
        } else if mine.dot(theirs) > 0.0 {
            turn_real(other.to, other.from, self.from)
        } else {
            other.side(self.from)
        }
    }

    /// The lines must not be parallel.
    #[inline]
    pub(super) fn crossing_with(self, other: Self) -> RealPoint {
        let (mine, theirs, gap) = (self.direction(), other.direction(), other.from - self.from);
        let whole = mine.cross(theirs);
        let crossing = self.from + mine * (gap.cross(theirs) / whole);
        // This must be near enough to both lines for `side` to find it on them.
        let terms = gap.size() + self.from.size();
        if terms <= 4.0 * (crossing.size() + other.size())
            && crossing
                .is_sound(terms * (mine.size() * theirs.size() / (16.0 * whole.abs())).max(1.0))
            && keeps_digits(whole, mine.size() * theirs.size())
        {
            return crossing;
        }
        self.precise_crossing(other)
    }

    #[cold]
    fn precise_crossing(self, other: Self) -> RealPoint {
        let [mine, theirs] = [self, other].map(|line| line.from.step_to(line.to));
        self.point_along(self.from.step_to(other.from).cross(theirs), mine.cross(theirs))
    }

    /// The point `part / whole` of the way from the first to the second. Dividing last keeps a whole one so.
    pub(super) fn point_along(self, part: Precise, whole: Precise) -> RealPoint {
        let [x, y] = (self.from.precise() * whole + self.from.step_to(self.to) * part).0;
        RealPoint::rounded(PreciseVector([x / whole, y / whole]))
    }
}
