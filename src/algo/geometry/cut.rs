//! Cutting a polygon by a line. Walk round it, keep each corner that is not on the wrong side, and
//! add one wherever an edge crosses from one side to the other.
//!
//! A side that an earlier cut made is off by the rounding of its ends, which may be far larger than what is left
//! in the end. So the integer line that made it is found again, and the new corner is measured from that.

use super::rounding::ROUNDING;
use super::{sides_of, RealLine, RealPoint, Turn};
use crate::algo::numeric::Precise;

/// The part of a convex polygon to the left of `line`, running the same way. It is empty unless a
/// corner is strictly to the left, by the [rule of tolerance](super#tolerance). O(n).
///
/// If the polygon is not convex, its pieces are joined along the line, and the area is still right.
/// New corners are rounded. To decide exactly what many cuts leave, use
/// [`half_plane_intersection`](super::half_plane_intersection).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let triangle = [(0, 0), (4, 0), (0, 4)].map(|(x, y)| Point::new(x, y));
/// let top = cut_polygon(&triangle, RealLine::new(Point::new(0, 2), Point::new(1, 2)));
/// assert_eq!(polygon_area(&top), 2.0);
/// ```
#[doc(alias("convex cut", "polygon clipping", "Sutherland-Hodgman", "다각형 자르기"))]
pub fn cut_polygon<P: Copy + Into<RealPoint>>(polygon: &[P], line: RealLine) -> Vec<RealPoint> {
    let corners: Vec<(RealPoint, Turn)> =
        polygon.iter().map(|&corner| (corner.into(), line.side(corner))).collect();
    let mut kept = Vec::new();
    if corners.iter().all(|&(_, side)| side != Turn::Left) {
        return kept;
    }
    for ((a, a_side), (b, b_side)) in sides_of(&corners) {
        if a_side != Turn::Right {
            kept.push(a);
        }
        if a_side as i32 * (b_side as i32) < 0 {
            kept.push(new_corner(a, b, line));
        }
    }
    kept
}

fn new_corner(a: RealPoint, b: RealPoint, line: RealLine) -> RealPoint {
    if line.from.is_exact() && line.to.is_exact() {
        if let Some((step, level)) = integer_line(a, b) {
            let (step, along) = (step.precise(), line.from.step_to(line.to));
            let (part, whole) = (level - step.cross(line.from.precise()), step.cross(along));
            if whole.high != 0.0 {
                return line.point_along(part, whole);
            }
        }
    }
    line.crossing_with(RealLine { from: a, to: b })
}

/// The simplest line `step × p = level` in whole numbers that passes within the doubt of two points.
fn integer_line(a: RealPoint, b: RealPoint) -> Option<(RealPoint, Precise)> {
    let (side, doubt) = (b - a, a.doubt() + b.doubt());
    if doubt == 0.0 {
        return Some((side, side.precise().cross(a.precise())));
    }
    // Euclid's algorithm on the slope. Each step has the rest by which it misses the side's direction.
    let mut older = (RealPoint::new(side.x.signum(), 0.0), side.y.abs());
    let mut newer = (RealPoint::new(0.0, side.y.signum()), side.x.abs());
    if older.1 < newer.1 {
        std::mem::swap(&mut older, &mut newer);
    }
    while newer.0.size() < 1e6 {
        let step = newer.0;
        if newer.1 <= (doubt + ROUNDING * side.size()) * step.size() {
            let [at_a, at_b] = [a, b].map(|end| step.precise().cross(end.precise()));
            let level = Precise::from(at_a.high.round());
            let level = level + (at_a - level).high.round().into();
            let is_near = |at: Precise, doubt: f64| (at - level).high.abs() <= doubt * step.size();
            let fits = is_near(at_a, a.doubt()) && is_near(at_b, b.doubt());
            return fits.then_some((step, level));
        }
        let times = (older.1 / newer.1).max(1.0) as i64 as f64;
        (older, newer) = (newer, (older.0 + step * times, (older.1 - newer.1 * times).abs()));
    }
    None
}
