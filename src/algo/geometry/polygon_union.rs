//! The union of polygons. Its boundary is the parts of edges whose outer side no other polygon
//! covers, so each edge adds that share of its term in the shoelace formula.

use super::point::wide_cross;
use super::span::check_span;
use super::{doubled_area, sides_of, Point};
use crate::algo::numeric::Precise;

/// The area that at least one simple polygon covers. Each may run either way, and they may share
/// edges. Every test is exact, and only the sum is rounded. O(n² log n) for n corners in all.
///
/// # Panics
/// If the corners are [too far apart](super#limits).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let triangle = |x| [(x, 0), (x + 4, 0), (x, 4)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(polygon_union_area(&[triangle(0), triangle(2)]), 14.0);
/// ```
#[doc(alias("union of polygons", "union of triangles", "다각형의 합집합 넓이"))]
#[track_caller]
pub fn polygon_union_area(polygons: &[impl AsRef<[Point]>]) -> f64 {
    check_span(polygons.iter().flat_map(|polygon| polygon.as_ref()).map(Point::coordinates));
    let mut shapes: Vec<Vec<Point>> = Vec::new();
    for polygon in polygons {
        let corners = polygon.as_ref();
        match doubled_area(corners) {
            0 => {}
            1.. => shapes.push(corners.to_vec()),
            _ => shapes.push(corners.iter().rev().copied().collect()),
        }
    }
    // The terms can be 10^18 times their sum.
    let mut doubled = Precise::default();
    for (index, shape) in shapes.iter().enumerate() {
        for (a, b) in sides_of(shape) {
            let term = wide_cross(a - shapes[0][0], b - a);
            if term != 0 {
                doubled =
                    doubled + Precise::from_integer(term) * exposed_share(&shapes, index, (a, b));
            }
        }
    }
    doubled.high / 2.0
}

/// How much of an edge of `shapes[owner]`, from 0 to 1, is on the boundary of the union.
fn exposed_share(shapes: &[Vec<Point>], owner: usize, (a, b): (Point, Point)) -> Precise {
    let step = b - a;
    // At `part / whole` of the way, a path just outside the edge enters (+1) or leaves (-1) another polygon.
    let (mut events, mut depth) = (Vec::new(), 0);
    let mut add_event = |part: i64, whole: i64, change: i32| {
        if part <= 0 {
            depth += change;
        } else if part < whole {
            events.push((part, whole, change));
        }
    };
    for (index, shape) in shapes.iter().enumerate() {
        if index == owner {
            continue;
        }
        for (c, d) in sides_of(shape) {
            let (c_side, d_side) = (step.cross(c - a), step.cross(d - a));
            if (c_side < 0) != (d_side < 0) {
                let (part, whole) = ((c - a).cross(d - c), step.cross(d - c));
                add_event(part * whole.signum(), whole.abs(), if d_side < 0 { 1 } else { -1 });
            } else if c_side == 0 && d_side == 0 && index < owner && step.dot(d - c) > 0 {
                // Of edges that lie on each other, only the first counts.
                add_event(step.dot(c - a), step.dot(step), 1);
                add_event(step.dot(d - a), step.dot(step), -1);
            }
        }
    }
    events.sort_unstable_by(|p, q| (p.0 as i128 * q.1 as i128).cmp(&(q.0 as i128 * p.1 as i128)));
    let mut exposed = Precise::default();
    for (part, whole, change) in events {
        let at = || Precise::from_integer(part.into()) / Precise::from_integer(whole.into());
        if depth == 0 {
            exposed = exposed + at();
        }
        depth += change;
        if depth == 0 {
            exposed = exposed - at();
        }
    }
    exposed + Precise::from(f64::from(depth == 0))
}
