//! Points with fractions for coordinates. They are not reduced until that is asked for, since a gcd costs
//! far more than finding the point.

use super::precise_vector::PreciseVector;
use super::{Point, RealPoint};
use crate::algo::math::gcd;
use crate::algo::numeric::Precise;
use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

/// An exact crossing of two integer lines or segments. Points compare, sort and hash by their true
/// values, in O(log C) for coordinates up to C. `RealPoint::from` rounds one.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b, c, d] = [(0, 0), (3, 3), (0, 1), (1, 0)].map(Point::from);
/// let LineIntersection::At(point) = line_intersection((a, b), (c, d)) else { panic!() };
/// assert_eq!((point.lowest_terms(), RealPoint::from(point)), ((1, 1, 2), RealPoint::new(0.5, 0.5)));
/// assert!(RationalPoint::from(a) < point);
/// ```
#[doc(alias("exact intersection point", "교점"))]
#[derive(Clone, Copy, Debug)]
pub struct RationalPoint {
    x: i128,
    y: i128,
    /// It is positive.
    denominator: i128,
}

impl RationalPoint {
    /// The point at `x / denominator` and `y / denominator`.
    ///
    /// # Panics
    /// If the denominator is 0.
    #[track_caller]
    #[inline]
    pub fn new(x: i128, y: i128, denominator: i128) -> Self {
        assert!(denominator != 0, "the denominator is zero");
        if denominator < 0 {
            return RationalPoint { x: -x, y: -y, denominator: -denominator };
        }
        RationalPoint { x, y, denominator }
    }

    /// The numerators of x and y, and their least positive denominator, which is 1 for a lattice point.
    /// O(log C).
    pub fn lowest_terms(self) -> (i128, i128, i128) {
        let common = gcd(self.y.abs(), gcd(self.x.abs(), self.denominator));
        (self.x / common, self.y / common, self.denominator / common)
    }

    pub(super) fn precise(self) -> PreciseVector<2> {
        let [x, y, below] = [self.x, self.y, self.denominator].map(Precise::from_integer);
        PreciseVector([x / below, y / below])
    }
}

impl From<Point> for RationalPoint {
    fn from(point: Point) -> Self {
        RationalPoint { x: point.x.into(), y: point.y.into(), denominator: 1 }
    }
}

impl From<RationalPoint> for RealPoint {
    #[inline]
    fn from(point: RationalPoint) -> Self {
        let RationalPoint { x, y, denominator } = point;
        if x.abs() | y.abs() | denominator < 1 << 53 {
            return RealPoint::new(x as i64 as f64, y as i64 as f64) / denominator as i64 as f64;
        }
        RealPoint::rounded(point.precise())
    }
}

/// Compares `a / b` with `c / d` by their continued fractions, since the cross products may not fit.
fn compare_fractions((a, b): (i128, i128), (c, d): (i128, i128)) -> Ordering {
    a.div_euclid(b).cmp(&c.div_euclid(d)).then_with(|| match (a.rem_euclid(b), c.rem_euclid(d)) {
        (a, c) if a == 0 || c == 0 => a.cmp(&c),
        (a, c) => compare_fractions((d, c), (b, a)),
    })
}

impl Ord for RationalPoint {
    fn cmp(&self, other: &Self) -> Ordering {
        let by = |a, b| compare_fractions((a, self.denominator), (b, other.denominator));
        by(self.x, other.x).then_with(|| by(self.y, other.y))
    }
}

impl PartialOrd for RationalPoint {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for RationalPoint {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for RationalPoint {}

impl Hash for RationalPoint {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.lowest_terms().hash(state);
    }
}
