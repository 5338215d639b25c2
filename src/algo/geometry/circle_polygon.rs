//! The area that a disc shares with a polygon. Its boundary is the parts of sides that are in the disc, and the
//! arcs that are in the polygon. An arc counts as its chord and the cap on that, so a small polygon adds only
//! small terms, however large the circle is.

use super::circle_area::cap_area;
use super::measures::offsets;
use super::precise_vector::PreciseVector;
use super::{sides_of, AnyPoint, Circle, RealPoint};
use crate::algo::numeric::Precise;
use std::f64::consts::TAU;

type Vector = PreciseVector<2>;

/// The area that a disc shares with a simple polygon, which may run either way. O(n + k log k), if
/// their boundaries cross k times.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let (disc, corner) = (Circle::new((0, 0), 1.0), [(0, 0), (5, 0), (0, 5)]);
/// assert!((circle_polygon_area(disc, &corner) - disc.area() / 4.0).abs() < 1e-12);
/// ```
#[doc(alias("circle-polygon intersection", "원과 다각형의 교차 넓이"))]
pub fn circle_polygon_area<P: AnyPoint>(circle: Circle, polygon: &[P]) -> f64 {
    let radius2 = Precise::product(circle.radius, circle.radius);
    // `winding` is how often the polygon goes round the circle's leftmost point.
    let (mut doubled, mut winding) = (Precise::default(), 0.0);
    // Each place where the boundary leaves the disc (+1) or enters it (-1), with its angle.
    let mut gates: Vec<(f64, Vector, f64)> = Vec::new();
    for (a, b) in sides_of(&offsets(polygon, circle.centre)) {
        let Some([enters, leaves]) = part_inside(a, b, radius2) else {
            winding += passes_left(a, b);
            continue;
        };
        doubled = doubled + enters.unwrap_or(a).cross(leaves.unwrap_or(b));
        if let Some(gate) = enters {
            winding += passes_left(a, gate);
            gates.push((rough(gate).angle(), gate, -1.0));
        }
        if let Some(gate) = leaves {
            winding += passes_left(gate, b);
            gates.push((rough(gate).angle(), gate, 1.0));
        }
    }
    if gates.is_empty() {
        return (doubled.high / 2.0 + winding * circle.area()).abs();
    }
    gates.sort_unstable_by(|p, q| p.0.total_cmp(&q.0));
    for (at, ((start, from, change), (end, to, _))) in sides_of(&gates).enumerate() {
        // Going round the circle, each gate changes that by one.
        winding += change;
        if winding != 0.0 {
            let coarse = end - start + if at + 1 == gates.len() { TAU } else { 0.0 };
            let fine = from.cross(to).high.atan2(from.dot(to).high);
            let cap = cap_area(circle.radius, fine + ((coarse - fine) / TAU).round() * TAU);
            doubled = doubled + (from.cross(to) + (2.0 * cap).into()) * winding.into();
        }
    }
    doubled.high.abs() / 2.0
}

fn rough(point: Vector) -> RealPoint {
    // Adding zero turns -0.0 into 0.0, whose angle on the left is π.
    RealPoint::new(point.0[0].high, point.0[1].high + 0.0)
}

/// 1 if the way from `a` to `b` passes left of the origin going down, -1 if it does going up, and else 0.
fn passes_left(a: Vector, b: Vector) -> f64 {
    let way = f64::from(rough(a).y >= 0.0) - f64::from(rough(b).y >= 0.0);
    if way != 0.0 && a.cross(b).high * way > 0.0 {
        return way;
    }
    0.0
}

/// Where a side enters the disc about the origin and where it leaves, each `None` if that end is inside.
/// The whole is `None` if the side stays outside.
fn part_inside(a: Vector, b: Vector, radius2: Precise) -> Option<[Option<Vector>; 2]> {
    let [near_a, near_b] = [a, b].map(rough);
    let [has_a, has_b] = [(a, near_a), (b, near_b)].map(|(end, near)| {
        let gap = near.dot(near) - radius2.high;
        if gap.abs() > 1e-14 * radius2.high {
            return gap < 0.0;
        }
        assert!(gap.is_finite(), "a point or a radius is not finite");
        end.dot(end) < radius2
    });
    if has_a && has_b {
        return Some([None, None]);
    }
    let step = b - a;
    let way = rough(step);
    if !has_a && !has_b && (near_a.dot(way) >= 0.0 || near_b.dot(way) <= 0.0) {
        return None;
    }
    let (length2, height) = (step.dot(step), step.cross(a));
    let depth = radius2 * length2 - height * height;
    if !has_a && !has_b && depth.high <= 0.0 {
        return None;
    }
    let foot = step.perpendicular() * (height / length2);
    let half = step * (depth.square_root() / length2);
    Some([(!has_a).then(|| foot - half), (!has_b).then(|| foot + half)])
}
