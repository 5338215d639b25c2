//! A polygon's measures, for corners of any kind. It is a fan of signed triangles from its first
//! corner; measuring from there keeps the digits of a polygon that is far from the origin.

use super::point::sides_of;
use super::real_point::tolerance;
use super::RealPoint;

/// The length of the closed path through the corners, so twice the distance if there are two. O(n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let triangle = [(0, 0), (12, 0), (0, 9)].map(|(x, y)| Point::new(x, y));
/// assert_eq!((perimeter(&triangle), polygon_area(&triangle)), (36.0, 54.0));
/// assert_eq!(polygon_centroid(&triangle), Some(RealPoint::new(4.0, 3.0)));
/// ```
#[doc(alias("circumference"))]
pub fn perimeter<P: Copy + Into<RealPoint>>(polygon: &[P]) -> f64 {
    sides_of(polygon).fold(0.0, |length, (a, b)| length + a.into().distance(b.into()))
}

/// The area of a simple polygon, which may run either way. O(n). For the exact area of an integer
/// polygon, with a sign, see [`doubled_area`](super::doubled_area).
#[doc(alias("shoelace formula"))]
pub fn polygon_area<P: Copy + Into<RealPoint>>(polygon: &[P]) -> f64 {
    let mut doubled = 0.0;
    for (a, b) in sides_of(polygon) {
        doubled += (a.into() - polygon[0].into()).cross(b.into() - a.into());
    }
    doubled.abs() / 2.0
}

/// The centre of mass of a simple polygon's inside, or `None` if it has no area, by the
/// [rule of tolerance](super#tolerance). O(n).
#[doc(alias("center of mass", "centre of gravity"))]
pub fn polygon_centroid<P: Copy + Into<RealPoint>>(polygon: &[P]) -> Option<RealPoint> {
    let corners: Vec<RealPoint> = polygon.iter().map(|&corner| corner.into()).collect();
    let origin = *corners.first()?;
    let (mut doubled, mut moment) = (0.0, RealPoint::default());
    for (a, b) in sides_of(&corners) {
        let weight = (a - origin).cross(b - a);
        doubled += weight;
        moment = moment + ((a - origin) + (b - origin)) * weight;
    }
    if doubled.abs() <= tolerance(&corners, 0.0) * perimeter(&corners) {
        return None;
    }
    Some(origin + moment / (3.0 * doubled))
}
