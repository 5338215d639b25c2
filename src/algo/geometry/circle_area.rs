//! Areas with circles. Each is a sum over the region's boundary: a straight piece adds a signed
//! triangle, and an arc adds a sector, or a triangle and the cap on it.

use super::circle_meeting::chord_end;
use super::point::sides_of;
use super::{circle_intersection, Circle, CircleIntersection, RealPoint};
use std::f64::consts::{PI, TAU};

/// The area that two discs share. O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b] = [0, 1].map(|x| Circle::new(Point::new(x, 0), 1.0));
/// let both = circle_overlap_area(a, b) + circle_union_area(&[a, b]);
/// assert!((both - 2.0 * a.area()).abs() < 1e-12);
/// let corner = [(0, 0), (5, 0), (0, 5)].map(|(x, y)| Point::new(x, y));
/// assert!((circle_polygon_area(a, &corner) - a.area() / 4.0).abs() < 1e-12);
/// ```
#[doc(alias("lens", "circle intersection area"))]
pub fn circle_overlap_area(a: Circle, b: Circle) -> f64 {
    match circle_intersection(a, b) {
        CircleIntersection::Apart | CircleIntersection::TangentOutside(_) => 0.0,
        CircleIntersection::Crossing(..) => {
            cap_area(a, 2.0 * chord_end(a, b).angle()) + cap_area(b, 2.0 * chord_end(b, a).angle())
        }
        _ => a.area().min(b.area()),
    }
}

/// The area between an arc of this angle and its chord.
fn cap_area(circle: Circle, angle: f64) -> f64 {
    circle.radius * circle.radius * (angle - angle.sin()) / 2.0
}

/// The area that a disc shares with a simple polygon, which may run either way. O(n).
/// See [`circle_overlap_area`] for an example.
#[doc(alias("circle-polygon intersection"))]
pub fn circle_polygon_area<P: Copy + Into<RealPoint>>(circle: Circle, polygon: &[P]) -> f64 {
    let radius2 = circle.radius * circle.radius;
    let mut doubled = 0.0;
    for (a, b) in sides_of(polygon) {
        let (a, b) = (a.into() - circle.centre, b.into() - circle.centre);
        if a == b {
            continue;
        }
        let (length, along) = (a.distance(b), (b - a).unit());
        let foot = -a.dot(along);
        let half_chord = (radius2 - a.cross(along).powi(2)).max(0.0).sqrt();
        // An end is kept as it is: near the centre, any rounding would change its angle.
        let [enters, leaves] = [foot - half_chord, foot + half_chord].map(|distance| {
            if distance >= length {
                b
            } else {
                a + along * distance.max(0.0)
            }
        });
        doubled += radius2 * (a.angle_to(enters) + leaves.angle_to(b)) + enters.cross(leaves);
    }
    doubled.abs() / 2.0
}

/// The area that at least one disc covers. O(n² log n). See [`circle_overlap_area`] for an example.
#[doc(alias("union of circles"))]
pub fn circle_union_area(circles: &[Circle]) -> f64 {
    let mut area = 0.0;
    for (index, &circle) in circles.iter().enumerate() {
        // Measuring from a centre keeps the digits of circles that are far from the origin.
        let centre = circle.centre - circles[0].centre;
        let mut start = -PI;
        for (low, high) in covered_arcs(circles, index) {
            if low > start {
                let [from, to] = [start, low].map(|angle| RealPoint::polar(circle.radius, angle));
                area += (centre.cross(to - from) + circle.radius.powi(2) * (low - start)) / 2.0;
            }
            start = start.max(high);
        }
    }
    area
}

/// The arcs of one circle that others cover, as sorted ranges of angles, with an empty one at π.
fn covered_arcs(circles: &[Circle], index: usize) -> Vec<(f64, f64)> {
    let circle = circles[index];
    let mut arcs = vec![(PI, PI)];
    for (other_index, &other) in circles.iter().enumerate() {
        // No tolerance here: circles that are each the same as the next need not all be the same.
        let distance = circle.centre.distance(other.centre);
        let (growth, reach) = (other.radius - circle.radius, other.radius + circle.radius);
        if distance <= growth && (growth > 0.0 || other_index < index) {
            return vec![(-PI, PI)];
        }
        if distance <= growth.abs() || distance >= reach {
            continue;
        }
        let across = ((distance - growth) * (distance + growth)).sqrt()
            * ((reach - distance) * (reach + distance)).sqrt();
        let half = across.atan2(distance * distance - growth * reach);
        let middle = (other.centre - circle.centre).angle();
        let (low, high) = (middle - half, middle + half);
        arcs.push((low, high));
        if low < -PI {
            arcs.push((low + TAU, PI));
        }
        if high > PI {
            arcs.push((-PI, high - TAU));
        }
    }
    arcs.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    arcs
}
