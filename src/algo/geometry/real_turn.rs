//! Turns of real points. Moving one corner of a triangle changes the cross product by at most that distance
//! times the opposite side, so a far corner does not blur the two near ones.

use super::rounding::{computed_doubt, keeps_digits, turn_of, ROUNDING};
use super::{RealPoint, Turn};

/// How the path from `a` through `b` to `c` bends, by the [rule of tolerance](super#tolerance). O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c] = [0.1, 0.2, 0.7].map(|x| RealPoint::new(x, 3.0 * x));
/// assert_eq!(turn_real(a, b, c), Turn::Straight);
/// ```
#[doc(alias("real CCW", "real orientation", "실수 CCW"))]
#[inline]
pub fn turn_real(a: RealPoint, b: RealPoint, c: RealPoint) -> Turn {
    let (cross, extent) = ((b - a).cross(c - a), (b - a).size() + (c - a).size());
    if cross.abs() > 8.0 * ROUNDING * (a.size() + extent) * extent {
        return turn_of(cross, 0.0);
    }
    close_turn(a, b, c)
}

#[cold]
fn close_turn(a: RealPoint, b: RealPoint, c: RealPoint) -> Turn {
    assert!((a.size() + b.size() + c.size()).is_finite(), "a point is not finite");
    let mut slack = 0.0;
    if !(a.is_exact() && b.is_exact() && c.is_exact()) {
        let largest = a.largest().max(b.largest()).max(c.largest());
        let (ab, ac) = (a.distance(b), a.distance(c));
        slack = a.doubt() * b.distance(c) + b.doubt() * ac + computed_doubt(largest, ab + ac) * ab;
    }
    turn_of(cross_between((a, b), (a, c)), slack)
}

/// The cross product of two steps, each from its first point to its second, with its digits kept.
#[inline]
pub(super) fn cross_between((a, b): (RealPoint, RealPoint), (c, d): (RealPoint, RealPoint)) -> f64 {
    let (left, right) = ((b.x - a.x) * (d.y - c.y), (b.y - a.y) * (d.x - c.x));
    if keeps_digits(left - right, left.abs() + right.abs()) {
        return left - right;
    }
    close_cross((a, b), (c, d))
}

#[cold]
fn close_cross((a, b): (RealPoint, RealPoint), (c, d): (RealPoint, RealPoint)) -> f64 {
    a.step_to(b).cross(c.step_to(d)).high
}
