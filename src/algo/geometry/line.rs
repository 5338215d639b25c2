//! Where two lines meet, exactly. The crossing divides the first line in the ratio of two cross
//! products, so its coordinates are fractions that fit 128 bits.

use super::point::wide_cross;
use super::{Point, RealPoint};
use crate::algo::math::gcd;

/// The point at `x / denominator` and `y / denominator`. The library gives it in lowest terms, so
/// equal points compare and hash alike. See [`line_intersection`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RationalPoint {
    /// The numerator of x.
    pub x: i128,
    /// The numerator of y.
    pub y: i128,
    /// It is positive, and 1 for a lattice point.
    pub denominator: i128,
}

impl From<RationalPoint> for RealPoint {
    fn from(point: RationalPoint) -> Self {
        RealPoint::new(point.x as f64, point.y as f64) / point.denominator as f64
    }
}

/// What two lines share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LineIntersection<P> {
    /// Nothing.
    Parallel,
    /// Every point.
    Same,
    /// One point.
    At(P),
}

/// What the line through `a` and `b` shares with that through `c` and `d`. O(log C) for coordinates
/// up to C, to reduce the fraction.
///
/// # Panics
/// If the two points of a line are equal.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c, d] = [(0, 0), (3, 3), (0, 1), (1, 0)].map(|(x, y)| Point::new(x, y));
/// let half = RationalPoint { x: 1, y: 1, denominator: 2 };
/// assert_eq!(line_intersection((a, b), (c, d)), LineIntersection::At(half));
/// assert_eq!(RealPoint::from(half), RealPoint::new(0.5, 0.5));
/// ```
#[doc(alias("line-line intersection"))]
#[track_caller]
pub fn line_intersection(
    (a, b): (Point, Point),
    (c, d): (Point, Point),
) -> LineIntersection<RationalPoint> {
    assert!(a != b && c != d, "a line needs two different points");
    match (wide_cross(b - a, d - c), wide_cross(b - a, c - a)) {
        (0, 0) => LineIntersection::Same,
        (0, _) => LineIntersection::Parallel,
        _ => LineIntersection::At(exact_crossing((a, b), (c, d))),
    }
}

/// The lines must not be parallel.
pub(super) fn exact_crossing((a, b): (Point, Point), (c, d): (Point, Point)) -> RationalPoint {
    let (part, whole) = (wide_cross(c - a, d - c), wide_cross(b - a, d - c));
    let x = a.x as i128 * whole + (b.x - a.x) as i128 * part;
    let y = a.y as i128 * whole + (b.y - a.y) as i128 * part;
    let common = gcd(y.abs(), gcd(x.abs(), whole.abs())) * whole.signum();
    RationalPoint { x: x / common, y: y / common, denominator: whole / common }
}
