//! The union of polygons. Its boundary is the parts of edges whose outer side no other polygon
//! covers, so each edge adds that share of its term in the shoelace formula.

use super::point::{sides_of, wide_cross};
use super::{doubled_area, Point};

/// The area that at least one simple polygon covers. Each may run either way, and they may share
/// edges. Every test is exact, and only the sum is rounded. O(n² log n) for n corners in all.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let triangle = |x| [(x, 0), (x + 4, 0), (x, 4)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(polygon_union_area(&[triangle(0), triangle(2)]), 14.0);
/// ```
#[doc(alias("union of polygons", "union of triangles"))]
pub fn polygon_union_area(polygons: &[impl AsRef<[Point]>]) -> f64 {
    let mut shapes: Vec<Vec<Point>> = Vec::new();
    for polygon in polygons {
        let corners = polygon.as_ref();
        match doubled_area(corners) {
            0 => {}
            1.. => shapes.push(corners.to_vec()),
            _ => shapes.push(corners.iter().rev().copied().collect()),
        }
    }
    let mut doubled = 0.0;
    for (index, shape) in shapes.iter().enumerate() {
        for (a, b) in sides_of(shape) {
            let term = wide_cross(a - shapes[0][0], b - a);
            if term != 0 {
                doubled += term as f64 * exposed_share(&shapes, index, (a, b));
            }
        }
    }
    doubled / 2.0
}

/// How much of an edge of `shapes[owner]`, from 0 to 1, is on the boundary of the union.
fn exposed_share(shapes: &[Vec<Point>], owner: usize, (a, b): (Point, Point)) -> f64 {
    let step = b - a;
    // Where a path just outside the edge enters (+1) or leaves (-1) another polygon.
    let mut events = vec![(1.0, 0)];
    for (index, shape) in shapes.iter().enumerate() {
        if index == owner {
            continue;
        }
        for (c, d) in sides_of(shape) {
            let (c_side, d_side) = (step.cross(c - a), step.cross(d - a));
            if (c_side < 0) != (d_side < 0) {
                let at = (c - a).cross(d - c) as f64 / step.cross(d - c) as f64;
                events.push((at, if d_side < 0 { 1 } else { -1 }));
            } else if c_side == 0 && d_side == 0 && index < owner && step.dot(d - c) > 0 {
                // Of edges that lie on each other, only the first counts.
                let at = |point: Point| step.dot(point - a) as f64 / step.dot(step) as f64;
                events.extend([(at(c), 1), (at(d), -1)]);
            }
        }
    }
    events.sort_unstable_by(|p, q| p.0.total_cmp(&q.0));
    let (mut exposed, mut previous, mut depth) = (0.0, 0.0, 0);
    for (at, change) in events {
        let at = at.clamp(0.0, 1.0);
        if depth == 0 {
            exposed += at - previous;
        }
        previous = at;
        depth += change;
    }
    exposed
}
