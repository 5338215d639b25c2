//! Real lines. A line keeps the two points that gave it, since they say how well it is known: the
//! nearer they are to each other, the more it may swing.

use super::real_point::{tolerance, turn_of};
use super::{turn_real, LineIntersection, RealPoint, Turn};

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
#[doc(alias("line"))]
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
    /// If they are equal.
    #[track_caller]
    pub fn new(from: impl Into<RealPoint>, to: impl Into<RealPoint>) -> Self {
        let (from, to) = (from.into(), to.into());
        assert!(from != to, "a line needs two different points");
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
        self.direction().cross(point.into() - self.from) / self.direction().length()
    }

    /// The distance to `point`.
    #[doc(alias("point-line distance"))]
    pub fn distance(self, point: impl Into<RealPoint>) -> f64 {
        self.signed_distance(point).abs()
    }

    /// The point of the line that is nearest to `point`.
    #[doc(alias("projection", "foot of the perpendicular"))]
    pub fn project(self, point: impl Into<RealPoint>) -> RealPoint {
        let step = self.direction();
        self.from + step * (step.dot(point.into() - self.from) / step.dot(step))
    }

    /// The mirror image of `point`.
    #[doc(alias("reflection"))]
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
        let (old, new, offset) = (self.direction(), target.direction(), point.into() - self.from);
        let turned = new * old.dot(offset) + new.perpendicular() * old.cross(offset);
        target.from + turned / old.dot(old)
    }

    /// What the two lines share.
    #[doc(alias("line-line intersection"))]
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

    /// Which way the direction of `other` is from this one.
    pub(super) fn turn_towards(self, other: Self) -> Turn {
        let (mine, theirs) = (self.direction(), other.direction());
        let tolerance = tolerance(&[self.from, self.to, other.from, other.to], 0.0);
        turn_of(mine.cross(theirs), tolerance * (mine.length() + theirs.length()))
    }

    /// On which side a parallel line is.
    pub(super) fn side_of_parallel(self, other: Self) -> Turn {
        // The line whose points are farther apart is the better known, so measure from that one.
        let (mine, theirs) = (self.direction(), other.direction());
        if mine.length() >= theirs.length() {
            self.side(other.from)
        } else if mine.dot(theirs) > 0.0 {
            turn_real(other.to, other.from, self.from)
        } else {
            other.side(self.from)
        }
    }

    /// The lines must not be parallel.
    pub(super) fn crossing_with(self, other: Self) -> RealPoint {
        let (mine, theirs) = (self.direction(), other.direction());
        self.from + mine * ((other.from - self.from).cross(theirs) / mine.cross(theirs))
    }

    /// How far the line can move near `point`, if its own two points move by 1.
    pub(super) fn leverage_at(self, point: RealPoint) -> f64 {
        (point.distance(self.from) + point.distance(self.to)) / self.direction().length()
    }
}
