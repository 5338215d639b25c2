//! The smallest enclosing circle. A point outside the circle of those before it is on the new one.
//! In random order, the i-th point is such a one with a chance of at most 3 / i, so redoing the
//! earlier ones then costs O(1) on average.

use super::in_circle::location_by_depth;
use super::{locate_in_circumcircle, Circle, Location, Point, RealPoint};
use crate::random::Random;

/// The smallest circle around some integer points, held exactly. Methods take O(1).
/// See [`enclosing_circle`] for an example.
#[derive(Clone, Copy, Debug)]
pub struct EnclosingCircle {
    count: usize,
    indices: [usize; 3],
    points: [Point; 3],
}

impl EnclosingCircle {
    /// The indices of the points that fix it: its only point, the ends of a diameter, or three on it.
    pub fn support(&self) -> &[usize] {
        &self.indices[..self.count]
    }

    /// Where `point` is, exactly.
    pub fn locate(&self, point: Point) -> Location {
        if self.count == 3 {
            return locate_in_circumcircle(self.points, point);
        }
        // From inside, a diameter is seen at an obtuse angle.
        location_by_depth((self.points[0] - point).dot(point - self.points[1]).into())
    }

    /// Its centre and radius, rounded to floats.
    pub fn to_circle(&self) -> Circle {
        let origin = self.points[0];
        let (b, c) = (self.points[1] - origin, self.points[2] - origin);
        let mut offset = RealPoint::from(b) / 2.0;
        if self.count == 3 {
            let (b2, c2) = (b.dot(b) as i128, c.dot(c) as i128);
            let (x, y) = (c.y as i128 * b2 - b.y as i128 * c2, b.x as i128 * c2 - c.x as i128 * b2);
            offset = RealPoint::new(x as f64, y as f64) / (2.0 * b.cross(c) as f64);
        }
        Circle { centre: RealPoint::from(origin) + offset, radius: offset.length() }
    }
}

/// The smallest circle that holds all the points, or `None` if there are none. Expected O(n).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let points = [(0, 0), (1, 1), (8, 6)].map(|(x, y)| Point::new(x, y));
/// let smallest = enclosing_circle(&points).unwrap();
/// assert_eq!((smallest.support().len(), smallest.to_circle().radius), (2, 5.0));
/// assert_eq!(smallest.locate(Point::new(8, 0)), Location::Boundary);
/// assert_eq!(enclosing_circle_real(&points.map(RealPoint::from)), Some(smallest.to_circle()));
/// ```
#[doc(alias("minimum enclosing circle", "smallest enclosing circle", "Welzl"))]
pub fn enclosing_circle(points: &[Point]) -> Option<EnclosingCircle> {
    let fit = |support: &[usize]| {
        let indices = [0, 1, 2].map(|at| support[at % support.len()]);
        EnclosingCircle { count: support.len(), indices, points: indices.map(|at| points[at]) }
    };
    grow_circle(points.len(), fit, |circle, at| circle.locate(points[at]) == Location::Outside)
}

/// The same as [`enclosing_circle`], by the [rule of tolerance](super#tolerance). Expected O(n).
#[doc(alias("minimum enclosing circle"))]
pub fn enclosing_circle_real(points: &[RealPoint]) -> Option<Circle> {
    let across = |a: RealPoint, b| Circle { centre: (a + b) / 2.0, radius: a.distance(b) / 2.0 };
    let fit = |support: &[usize]| {
        let [a, b, c] = [0, 1, 2].map(|at| points[support[at % support.len()]]);
        let mut circle = Circle::through(a, b, c).unwrap_or_else(|| {
            let spans = [across(a, b), across(b, c), across(c, a)];
            spans.into_iter().max_by(|p, q| p.radius.total_cmp(&q.radius)).unwrap()
        });
        // However the centre was rounded, a repeat of one of these must not be outside.
        for point in [a, b, c] {
            circle.radius = circle.radius.max(circle.centre.distance(point));
        }
        circle
    };
    grow_circle(points.len(), fit, |circle, at| circle.locate(points[at]) == Location::Outside)
}

/// `fit` gives the smallest circle through one, two or three of the `n` points.
fn grow_circle<C>(
    n: usize,
    fit: impl Fn(&[usize]) -> C,
    misses: impl Fn(&C, usize) -> bool,
) -> Option<C> {
    let mut order: Vec<usize> = (0..n).collect();
    Random::new(n as u64).shuffle(&mut order);
    let mut circle = fit(&[*order.first()?]);
    for (i, &a) in order.iter().enumerate() {
        if !misses(&circle, a) {
            continue;
        }
        circle = fit(&[a]);
        for (j, &b) in order[..i].iter().enumerate() {
            if !misses(&circle, b) {
                continue;
            }
            circle = fit(&[a, b]);
            for &c in &order[..j] {
                if misses(&circle, c) {
                    circle = fit(&[a, b, c]);
                }
            }
        }
    }
    Some(circle)
}
