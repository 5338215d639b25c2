//! Areas with circles. Each is a sum over the region's boundary: a straight piece adds a signed
//! triangle, and an arc adds a sector, or a triangle and the cap on it.

use super::circle::squared_gap;
use super::circle_meeting::crossing_direction;
use super::{Circle, RealPoint};
use std::f64::consts::{PI, TAU};

/// The area that two discs share. O(1).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let [a, b] = [0, 1].map(|x| Circle::new(Point::new(x, 0), 1.0));
/// let both = circle_overlap_area(a, b) + circle_union_area(&[a, b]);
/// assert!((both - 2.0 * a.area()).abs() < 1e-12);
/// ```
#[doc(alias("lens", "circle intersection area", "두 원의 교차 넓이"))]
pub fn circle_overlap_area(a: Circle, b: Circle) -> f64 {
    let gap = |radius: f64| squared_gap((a.centre, a.radius), (b.centre, radius));
    let outer = gap(b.radius);
    if outer >= 0.0 {
        return 0.0;
    }
    let inner = gap(-b.radius);
    if inner <= 0.0 {
        return a.area().min(b.area());
    }
    let cap = |radius, other| {
        cap_area(radius, 2.0 * crossing_direction(radius, other, outer, inner).angle())
    };
    cap(a.radius, b.radius) + cap(b.radius, a.radius)
}

/// The area between an arc of this angle and its chord.
pub(super) fn cap_area(radius: f64, angle: f64) -> f64 {
    if angle.abs() > 0.25 {
        return radius * radius * (angle - angle.sin()) / 2.0;
    }
    // A small angle and its sine cancel, so this is the sine's series from its second term.
    let square = angle * angle;
    let series = [110.0, 72.0, 42.0, 20.0].iter().fold(1.0, |rest, by| 1.0 - square / by * rest);
    radius * radius * angle * square * series / 12.0
}

/// The area that at least one disc covers. O(n² log n). See [`circle_overlap_area`] for an example.
#[doc(alias("union of circles", "그린 정리", "원의 합집합 넓이"))]
pub fn circle_union_area(circles: &[Circle]) -> f64 {
    let mut area = 0.0;
    let mut is_met = vec![false; circles.len()];
    for first in 0..circles.len() {
        if std::mem::replace(&mut is_met[first], true) {
            continue;
        }
        // Circles that cross are measured from one of their own centres, which keeps the digits.
        let mut group = vec![first];
        while let Some(index) = group.pop() {
            let arcs = covered_arcs(circles, index, |other| {
                if !std::mem::replace(&mut is_met[other], true) {
                    group.push(other);
                }
            });
            let Circle { centre, radius } = circles[index];
            let (centre, mut start) = (centre - circles[first].centre, -PI);
            for (low, high) in arcs {
                if low > start {
                    let [from, to] = [start, low].map(|angle| RealPoint::polar(radius, angle));
                    area += (centre.cross(to - from) + radius * radius * (low - start)) / 2.0;
                }
                start = start.max(high);
            }
        }
    }
    area
}

/// The arcs of one circle that others cover, as sorted ranges of angles, with an empty one at π.
fn covered_arcs(
    circles: &[Circle],
    index: usize,
    mut crosses: impl FnMut(usize),
) -> Vec<(f64, f64)> {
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
        assert!(!(distance + reach).is_nan(), "a point or a radius is not finite");
        crosses(other_index);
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
