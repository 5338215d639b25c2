//! Circles. The centre of the one through three points is as far from each, which is two linear
//! equations once the first point is the origin.

use super::precise_vector::PreciseVector;
use super::real_turn::cross_between;
use super::rounding::{computed_doubt, is_exact, keeps_digits};
use super::{turn_real, Location, RealPoint, Turn};
use crate::algo::numeric::Precise;

/// A circle, whose radius may be 0. Everything takes O(1), and follows the
/// [rule of tolerance](super#tolerance).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c] = [(0, 0), (8, 0), (0, 6)].map(|(x, y)| Point::new(x, y));
/// let circle = Circle::through(a, b, c).unwrap();
/// assert_eq!(circle, Circle::new((4.0, 3.0), 5.0));
/// assert_eq!(circle.locate(b + c), Location::Boundary);
/// assert_eq!(Circle::inscribed(a, b, c).unwrap().radius, 2.0);
/// ```
#[doc(alias("disc", "disk", "원"))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    /// The centre.
    pub centre: RealPoint,
    /// It is not negative.
    pub radius: f64,
}

impl Circle {
    /// The circle about a point or a pair of numbers, integer or real.
    ///
    /// # Panics
    /// If the radius is negative or NaN.
    #[track_caller]
    pub fn new(centre: impl Into<RealPoint>, radius: f64) -> Self {
        assert!(radius >= 0.0, "the radius is negative or NaN");
        Circle { centre: centre.into(), radius }
    }

    /// The circle through three points, or `None` if they are on one line.
    #[doc(alias("circumcircle", "circumcenter", "외접원", "외심"))]
    pub fn through<P: Into<RealPoint>>(a: P, b: P, c: P) -> Option<Self> {
        let [a, b, c] = [a, b, c].map(P::into);
        if turn_real(a, b, c) == Turn::Straight {
            return None;
        }
        // Least cancels when seen from the corner opposite the longest side.
        let [ab, bc, ca] = [b - a, c - b, a - c].map(|side| side.dot(side));
        let corners = [a, b, c, a, b];
        let first = usize::from((ca > bc) & (ca > ab)) + 2 * usize::from((ab > bc) & (ab >= ca));
        let (a, b, c) = (corners[first], corners[first + 1], corners[first + 2]);
        let (u, v) = (b - a, c - a);
        let doubled = 2.0 * cross_between((a, b), (a, c));
        let offset = (u * v.dot(v) - v * u.dot(u)).perpendicular() / doubled;
        if (a + offset).is_sound(a.size()) {
            return Some(Circle { centre: a + offset, radius: offset.length() }.holding([a, b, c]));
        }
        let (u, v) = (a.step_to(b), a.step_to(c));
        let scale = Precise::from(0.5) / u.cross(v);
        let offset = (u * v.dot(v) - v * u.dot(u)).perpendicular() * scale;
        Some(Circle::rounded(a.precise() + offset, offset.dot(offset)).holding([a, b, c]))
    }

    /// The largest circle in a triangle, or `None` if its corners are on one line.
    #[doc(alias("incircle", "incenter", "내접원", "내심"))]
    pub fn inscribed<P: Into<RealPoint>>(a: P, b: P, c: P) -> Option<Self> {
        let [a, b, c] = [a, b, c].map(P::into);
        if turn_real(a, b, c) == Turn::Straight {
            return None;
        }
        let (ab, bc, ca) = (a.distance(b), b.distance(c), c.distance(a));
        let perimeter = ab + bc + ca;
        let mut centre = a + ((b - a) * ca + (c - a) * ab) / perimeter;
        if !centre.is_sound(a.size() + 2.0 * ab * ca / perimeter) {
            let (u, v) = (a.step_to(b), a.step_to(c));
            let [ab, bc, ca] = [u, v - u, v].map(|side| side.dot(side).square_root());
            let offset = (u * ca + v * ab) * (Precise::from(1.0) / (ab + bc + ca));
            centre = RealPoint::rounded(a.precise() + offset);
        }
        Some(Circle { centre, radius: cross_between((a, b), (a, c)).abs() / perimeter })
    }

    /// The area inside.
    pub fn area(self) -> f64 {
        std::f64::consts::PI * self.radius * self.radius
    }

    /// Where `point` is.
    pub fn locate(self, point: impl Into<RealPoint>) -> Location {
        let gap = squared_gap((self.centre, self.radius), (point.into(), 0.0));
        if gap == 0.0 {
            Location::Boundary
        } else if gap < 0.0 {
            Location::Inside
        } else {
            Location::Outside
        }
    }

    pub(super) fn rounded(centre: PreciseVector<2>, radius2: Precise) -> Self {
        Circle { centre: RealPoint::rounded(centre), radius: radius2.square_root().high }
    }

    /// A circle that was rounded to whole numbers would pass for exact, and miss the points that it was
    /// made to pass through. The next float as its radius keeps them within the tolerance.
    #[inline]
    pub(super) fn holding(mut self, rim: impl IntoIterator<Item = RealPoint>) -> Self {
        if is_exact(self.radius) && rim.into_iter().any(|p| self.locate(p) != Location::Boundary) {
            self.radius = f64::from_bits(self.radius.to_bits() + 1);
        }
        self
    }
}

/// The squared distance of two centres, less the square of the sum of their radii. It is 0 if the
/// distance and the sum agree within the tolerance. A negative radius asks about touching from inside.
#[inline]
pub(super) fn squared_gap((a, r): (RealPoint, f64), (b, s): (RealPoint, f64)) -> f64 {
    let (step, reach) = (b - a, (r + s).abs());
    let (distance2, reach2) = (step.dot(step), reach * reach);
    let most = computed_doubt(a.size() + b.size(), r.abs() + s.abs()) * (step.size() + reach);
    if keeps_digits(distance2 - reach2, distance2 + reach2 + 256.0 * most) {
        return distance2 - reach2;
    }
    close_gap((a, r), (b, s))
}

#[cold]
fn close_gap((a, r): (RealPoint, f64), (b, s): (RealPoint, f64)) -> f64 {
    let (step, reach) = (a.step_to(b), Precise::sum(r, s));
    let gap = (step.dot(step) - reach * reach).high;
    assert!(gap.is_finite(), "a point or a radius is not finite");
    let doubt = if !(a.is_exact() && b.is_exact()) {
        computed_doubt(a.largest() + b.largest(), r.abs() + s.abs())
    } else if !(is_exact(r) && is_exact(s)) {
        computed_doubt(0.0, r.abs() + s.abs())
    } else {
        return gap;
    };
    if gap.abs() <= doubt * (a.distance(b) + reach.high.abs()) {
        return 0.0;
    }
    gap
}
