//! A polygon's measures, for corners of any kind. It is a fan of signed triangles from its first
//! corner; measuring from there keeps the digits of a polygon that is far from the origin.

use super::precise_vector::PreciseVector;
use super::rounding::{keeps_digits, ROUNDING};
use super::{sides_of, Point, RationalPoint, RealPoint};
use crate::algo::numeric::Precise;

/// A corner that can be measured: a [`Point`], a [`RealPoint`], a [`RationalPoint`] or a pair of numbers.
pub trait AnyPoint: Copy + Into<RealPoint> {
    /// Whether `into` loses digits.
    const IS_ROUNDED: bool = false;

    /// The nearest real point, and what that leaves out.
    fn parts(self) -> (RealPoint, RealPoint) {
        (self.into(), RealPoint::default())
    }
}

impl AnyPoint for Point {}
impl AnyPoint for RealPoint {}
impl AnyPoint for (i64, i64) {}
impl AnyPoint for (f64, f64) {}

impl AnyPoint for RationalPoint {
    const IS_ROUNDED: bool = true;

    fn parts(self) -> (RealPoint, RealPoint) {
        let [x, y] = self.precise().0;
        (RealPoint::new(x.high, y.high), RealPoint::new(x.low, y.low))
    }
}

/// The corners as seen from `origin`.
pub(super) fn offsets<P: AnyPoint>(polygon: &[P], origin: RealPoint) -> Vec<PreciseVector<2>> {
    let offset = |corner: &P| match corner.parts() {
        (nearest, rest) if P::IS_ROUNDED => origin.step_to(nearest) + rest.precise(),
        (nearest, _) => origin.step_to(nearest),
    };
    polygon.iter().map(offset).collect()
}

/// The length of the closed path through the corners, so twice the distance if there are two. O(n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let triangle = [(0, 0), (12, 0), (0, 9)].map(Point::from);
/// assert_eq!((perimeter(&triangle), polygon_area(&triangle)), (36.0, 54.0));
/// assert_eq!(polygon_centroid(&triangle), Some(RealPoint::new(4.0, 3.0)));
/// ```
#[doc(alias("circumference", "둘레"))]
pub fn perimeter<P: AnyPoint>(polygon: &[P]) -> f64 {
    let Some(mut last) = polygon.last().map(|corner| corner.parts()) else { return 0.0 };
    let mut length = 0.0;
    for corner in polygon {
        let (nearest, rest) = corner.parts();
        length += ((nearest - last.0) + (rest - last.1)).length();
        last = (nearest, rest);
    }
    length
}

/// The area of a simple polygon, which may run either way. O(n). For the exact area of an integer
/// polygon, with a sign, see [`doubled_area`](super::doubled_area). See [`perimeter`] for an example.
#[doc(alias("shoelace formula", "다각형의 넓이", "신발끈 공식"))]
pub fn polygon_area<P: AnyPoint>(polygon: &[P]) -> f64 {
    const WHOLE_FLOATS: f64 = (1u64 << 53) as f64;
    let Some(origin) = polygon.first().map(|&corner| corner.into()) else { return 0.0 };
    if !P::IS_ROUNDED {
        let (mut doubled, mut terms, mut last) = (0.0, 0.0, origin);
        for &corner in &polygon[1..] {
            let (arm, side) = (last - origin, corner.into() - last);
            doubled += arm.cross(side);
            terms += (arm.x * side.y).abs() + (arm.y * side.x).abs();
            last = corner.into();
        }
        // An integer polygon's area comes out exact whenever a float can hold it.
        let may_lose_units = terms >= WHOLE_FLOATS && doubled.abs() < 2.0 * WHOLE_FLOATS;
        if keeps_digits(doubled, terms) && !may_lose_units {
            return doubled.abs() / 2.0;
        }
    }
    let corners = offsets(polygon, origin);
    sides_of(&corners).fold(Precise::default(), |sum, (a, b)| sum + a.cross(b)).high.abs() / 2.0
}

/// The centre of mass of a simple polygon's inside, or `None` if it has no area, by the
/// [rule of tolerance](super#tolerance). O(n). See [`perimeter`] for an example.
#[doc(alias("center of mass", "centre of gravity", "무게 중심"))]
pub fn polygon_centroid<P: AnyPoint>(polygon: &[P]) -> Option<RealPoint> {
    let origin: RealPoint = (*polygon.first()?).into();
    if !P::IS_ROUNDED {
        let (mut doubled, mut moment) = (0.0, RealPoint::default());
        let (mut terms, mut moment_terms, mut most_slack) = (0.0, 0.0, 0.0);
        for (a, b) in sides_of(polygon) {
            let (arm, side) = (a.into() - origin, b.into() - a.into());
            doubled += arm.cross(side);
            moment = moment + (arm * 2.0 + side) * arm.cross(side);
            let term = (arm.x * side.y).abs() + (arm.y * side.x).abs();
            terms += term;
            moment_terms += term * (arm.size() + side.size());
            most_slack += 2.0 * ROUNDING * (origin.size() + arm.size() + side.size()) * side.size();
        }
        let centroid = origin + moment / (3.0 * doubled);
        let blur = origin.size() + moment_terms / (3.0 * doubled.abs());
        let is_sound = keeps_digits(doubled, terms) && keeps_digits(centroid.size() + 256.0, blur);
        if is_sound && doubled.abs() > most_slack {
            return Some(centroid);
        }
    }
    let (mut doubled, mut moment) = (Precise::default(), RealPoint::default().precise());
    for (a, b) in sides_of(&offsets(polygon, origin)) {
        doubled = doubled + a.cross(b);
        moment = moment + (a + b) * a.cross(b);
    }
    assert!(doubled.high.is_finite(), "a point is not finite");
    let mut slack = 0.0;
    if !P::IS_ROUNDED {
        for (a, b) in sides_of(polygon) {
            slack += (a.into().doubt() + b.into().doubt()) * a.into().distance(b.into());
        }
    }
    let share = Precise::from(1.0) / (doubled * 3.0.into());
    (doubled.high.abs() > slack).then(|| RealPoint::rounded(origin.precise() + moment * share))
}
