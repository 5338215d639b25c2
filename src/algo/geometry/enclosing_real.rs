//! The smallest ball around real points, in the plane or in space. A few points fix the ball so far; the point
//! farthest from its centre joins them, and those that then no longer matter leave. Each candidate centre is
//! judged by its true reach, so rounding cannot lead to a wild one.

use super::precise_vector::PreciseVector;
use super::{Circle, RealPoint, RealPoint3};
use crate::algo::numeric::Precise;
use std::array::from_fn;

/// A sphere, as [`enclosing_sphere`] gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sphere {
    /// The centre.
    pub centre: RealPoint3,
    /// It is not negative.
    pub radius: f64,
}

/// The smallest circle that holds all the real points, or `None` if there are none. It makes passes
/// of O(n) each, usually under ten.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let points = [(0.0, 0.5), (1.0, 1.0), (8.0, 6.5)].map(RealPoint::from);
/// assert_eq!(enclosing_circle_real(&points), Some(Circle::new((4.0, 3.5), 5.0)));
/// ```
#[doc(alias("minimum enclosing circle", "smallest enclosing circle", "최소 외접원"))]
pub fn enclosing_circle_real(points: &[RealPoint]) -> Option<Circle> {
    let ball = smallest_ball(points, |point| [point.x, point.y])?;
    let rim = ball.support.iter().map(|&point| RealPoint::rounded(point));
    Some(Circle::rounded(ball.centre, ball.radius2).holding(rim))
}

/// The smallest sphere that holds all the points, integer or real, or `None` if there are none. It makes
/// passes of O(n) each, usually about ten.
///
/// ```
/// use ricochet::algo::prelude::*;
///
/// let sphere = enclosing_sphere(&[(0, 0, 0), (1, 1, 1), (2, 4, 4)]).unwrap();
/// assert_eq!((sphere.centre, sphere.radius), (RealPoint3::new(1.0, 2.0, 2.0), 3.0));
/// ```
#[doc(alias("minimum enclosing sphere", "smallest enclosing ball", "miniball", "최소 외접구"))]
pub fn enclosing_sphere<P: Copy + Into<RealPoint3>>(points: &[P]) -> Option<Sphere> {
    let ball = smallest_ball(points, |point| point.into().coordinates())?;
    let radius = ball.radius2.square_root().high;
    Some(Sphere { centre: RealPoint3::rounded(ball.centre), radius })
}

struct Ball<const N: usize> {
    centre: PreciseVector<N>,
    radius2: Precise,
    support: Vec<PreciseVector<N>>,
}

fn smallest_ball<P: Copy, const N: usize>(
    points: &[P],
    coordinates: impl Fn(P) -> [f64; N],
) -> Option<Ball<N>> {
    let origin = coordinates(*points.first()?);
    let offset = |point: P| {
        PreciseVector(from_fn(|axis| Precise::sum(coordinates(point)[axis], -origin[axis])))
    };
    let start = offset(points[0]);
    let mut ball = Ball { centre: start, radius2: Precise::default(), support: vec![start] };
    let mut slack = 1e-28;
    loop {
        let Ball { centre, radius2, .. } = ball;
        let rough = |point: P| -> f64 {
            let step = |axis: usize| coordinates(point)[axis] - origin[axis] - centre.0[axis].high;
            (0..N).map(|axis| step(axis) * step(axis)).sum()
        };
        let mut farthest = (0.0, points[0]);
        for &point in points {
            if rough(point) > farthest.0 || rough(point).is_nan() {
                farthest = (rough(point), point);
            }
        }
        assert!(farthest.0.is_finite(), "a point is not finite");
        if farthest.0 <= radius2.high * (1.0 + 1e-13) {
            // Plain floats can tell no more. The slack grows, so that ties cannot go round for ever.
            slack *= 4.0;
            farthest.0 = 0.0;
            for &point in points.iter().filter(|&&p| rough(p) > radius2.high * (1.0 - 1e-13)) {
                let excess = (distance2(offset(point), centre) - radius2).high;
                if excess > farthest.0 {
                    farthest = (excess, point);
                }
            }
            if farthest.0 <= slack * radius2.high {
                break;
            }
        }
        ball = grown(&ball.support, offset(farthest.1));
    }
    let origin = PreciseVector(origin.map(Precise::from));
    for point in ball.support.iter_mut().chain([&mut ball.centre]) {
        *point = *point + origin;
    }
    Some(ball)
}

fn distance2<const N: usize>(a: PreciseVector<N>, b: PreciseVector<N>) -> Precise {
    (a - b).dot(a - b)
}

/// The smallest ball around a few points and a new one, which is on it.
fn grown<const N: usize>(old: &[PreciseVector<N>], new: PreciseVector<N>) -> Ball<N> {
    let mut best = Ball { centre: new, radius2: f64::INFINITY.into(), support: Vec::new() };
    for set in (1..1u32 << old.len()).filter(|set| set.count_ones() as usize <= N) {
        let chosen = (0..old.len()).filter(|at| set >> at & 1 == 1).map(|at| old[at]);
        let Some(centre) = circumcentre(new, chosen.clone()) else { continue };
        let mut radius2 = distance2(new, centre);
        for &point in old {
            let reach = distance2(point, centre);
            if reach > radius2 {
                radius2 = reach;
            }
        }
        if radius2 < best.radius2 {
            best = Ball { centre, radius2, support: chosen.chain([new]).collect() };
        }
    }
    best
}

/// The centre of the smallest ball through the points, unless one adds no dimension to those before it.
fn circumcentre<const N: usize>(
    first: PreciseVector<N>,
    others: impl Iterator<Item = PreciseVector<N>>,
) -> Option<PreciseVector<N>> {
    let mut centre = first;
    let mut normals = [(first, Precise::default()); N];
    for (count, point) in others.enumerate() {
        // Moving at right angles to the earlier points keeps them equally far.
        let mut normal = point - first;
        for &(earlier, length2) in &normals[..count] {
            normal = normal - earlier * (earlier.dot(normal) / length2);
        }
        let length2 = normal.dot(normal);
        if length2.high == 0.0 {
            return None;
        }
        let excess = distance2(point, centre) - distance2(first, centre);
        centre = centre + normal * (excess / (length2 + length2));
        normals[count] = (normal, length2);
    }
    Some(centre)
}
