//! The smallest enclosing circle. A point outside the circle of those before it is on the new one.
//! In random order, the i-th point is such a one with a chance of at most 3 / i, so redoing the
//! earlier ones then costs O(1) on average.

use super::in_circle::location_by_depth;
use super::shuffle::shuffle_afresh;
use super::span::check_span;
use super::{Circle, Location, Point, RationalPoint};

/// The smallest circle around some integer points, held exactly. Methods take O(1).
/// See [`enclosing_circle`] for an example.
#[derive(Clone, Copy, Debug)]
pub struct EnclosingCircle {
    count: usize,
    indices: [usize; 3],
    /// A point on the circle.
    origin: Point,
    /// The far end of the diameter from `origin` is `diameter / weight` away. The weight is positive.
    diameter: (i128, i128),
    weight: i64,
}

impl EnclosingCircle {
    /// The indices of the points that fix it: its only point, the ends of a diameter, or three on it.
    /// Where there is a choice, it may differ between runs.
    pub fn support(&self) -> &[usize] {
        &self.indices[..self.count]
    }

    /// Where `point` is, exactly.
    #[inline]
    pub fn locate(&self, point: Point) -> Location {
        let step = point - self.origin;
        // All the points are nearer to each other than this, so the diameter is under 2^32.
        if step.x.unsigned_abs() | step.y.unsigned_abs() >= 1 << 32 {
            return Location::Outside;
        }
        location_by_depth(self.depth(point))
    }

    /// Its centre and radius, rounded to floats.
    pub fn to_circle(&self) -> Circle {
        let offset = RationalPoint::new(self.diameter.0, self.diameter.1, 2 * self.weight as i128);
        let (offset, origin) = (offset.precise(), RationalPoint::from(self.origin).precise());
        Circle::rounded(origin + offset, offset.dot(offset)).holding([self.origin.into()])
    }

    /// The smallest circle through one, two or three points, each with its index.
    fn through(support: &[(Point, usize)]) -> Self {
        let [a, b, c] = [0, 1, 2].map(|at| support[at.min(support.len() - 1)]);
        let (origin, u, v) = (a.0, b.0 - a.0, c.0 - a.0);
        let (mut diameter, mut weight) = ((u.x as i128, u.y as i128), 1);
        if support.len() == 3 {
            let sign = u.cross(v).signum();
            let (u2, v2) = ((u.dot(u) * sign) as i128, (v.dot(v) * sign) as i128);
            diameter = (v.y as i128 * u2 - u.y as i128 * v2, u.x as i128 * v2 - v.x as i128 * u2);
            weight = u.cross(v).abs();
        }
        EnclosingCircle { count: support.len(), indices: [a.1, b.1, c.1], origin, diameter, weight }
    }

    /// Positive inside, where a diameter is seen at an obtuse angle.
    #[inline]
    fn depth(&self, point: Point) -> i128 {
        let step = point - self.origin;
        let part = |diameter: i128, step: i64| {
            (diameter - self.weight as i128 * step as i128) * step as i128
        };
        part(self.diameter.0, step.x).saturating_add(part(self.diameter.1, step.y))
    }
}

/// The smallest circle that holds all the points, or `None` if there are none. Expected O(n).
///
/// # Panics
/// If the points are [too far apart](super#limits).
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let smallest = enclosing_circle(&[(0, 0), (1, 1), (8, 6)].map(Point::from)).unwrap();
/// assert_eq!((smallest.support().len(), smallest.to_circle().radius), (2, 5.0));
/// assert_eq!(smallest.locate(Point::new(8, 0)), Location::Boundary);
/// ```
#[doc(alias("minimum enclosing circle", "smallest enclosing circle", "Welzl", "최소 외접원"))]
#[track_caller]
pub fn enclosing_circle(points: &[Point]) -> Option<EnclosingCircle> {
    check_span(points.iter().map(Point::coordinates));
    let mut sites: Vec<(Point, usize)> = points.iter().copied().zip(0..).collect();
    shuffle_afresh(&mut sites);
    let mut circle = EnclosingCircle::through(&[*sites.first()?]);
    for (i, &a) in sites.iter().enumerate() {
        if circle.depth(a.0) >= 0 {
            continue;
        }
        circle = EnclosingCircle::through(&[a]);
        for (j, &b) in sites[..i].iter().enumerate() {
            if circle.depth(b.0) >= 0 {
                continue;
            }
            circle = EnclosingCircle::through(&[a, b]);
            for &c in &sites[..j] {
                if circle.depth(c.0) < 0 {
                    circle = EnclosingCircle::through(&[a, b, c]);
                }
            }
        }
    }
    Some(circle)
}
