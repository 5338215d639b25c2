//! Where two lines meet, exactly. The crossing divides the first line in the ratio of two cross
//! products, so its coordinates are fractions that fit 128 bits.

use super::point::wide_cross;
use super::{Point, RationalPoint};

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

/// What the line through `a` and `b` shares with that through `c` and `d`. It is exact. O(1).
///
/// # Panics
/// If the two points of a line are equal, or the crossing does not fit. It does for coordinates up to 10¹².
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c, d] = [(0, 0), (3, 3), (0, 1), (1, 0)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(line_intersection((a, b), (c, d)), LineIntersection::At(RationalPoint::new(1, 1, 2)));
/// assert_eq!(line_intersection((a, b), (b, a)), LineIntersection::Same);
/// ```
#[doc(alias("line-line intersection", "직선의 교점"))]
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
#[track_caller]
#[inline]
pub(super) fn exact_crossing((a, b): (Point, Point), (c, d): (Point, Point)) -> RationalPoint {
    let (part, whole) = (wide_cross(c - a, d - c), wide_cross(b - a, d - c));
    let sizes = [a.x, a.y, b.x - a.x, b.y - a.y].map(i64::unsigned_abs);
    let spare_bits = (sizes[0] | sizes[1] | sizes[2] | sizes[3]).leading_zeros()
        + (part.unsigned_abs() | whole.unsigned_abs()).leading_zeros();
    assert!(spare_bits >= 66, "the crossing does not fit 128 bits");
    let along = |from: i64, to: i64| from as i128 * whole + (to - from) as i128 * part;
    RationalPoint::new(along(a.x, b.x), along(a.y, b.y), whole)
}
