//! Measures against exact fractions. Each point has a size of its own, from 1 to 10⁹, so figures are small
//! and far from the origin, or small inside large ones, or thin.

use super::*;
use crate::algo::numeric::ratio::{assert_digits, whole, Ratio};

#[derive(Clone)]
struct Vector(Ratio, Ratio);

impl Vector {
    fn of(point: RealPoint) -> Self {
        Vector(Ratio::of(point.x), Ratio::of(point.y))
    }

    fn to(&self, other: &Self) -> Self {
        Vector(&other.0 - &self.0, &other.1 - &self.1)
    }

    fn moved(&self, step: &Self, times: Ratio) -> Self {
        Vector(&self.0 + &step.0 * &times, &self.1 + &step.1 * times)
    }

    fn left(&self) -> Self {
        Vector(-self.1.clone(), self.0.clone())
    }

    fn dot(&self, other: &Self) -> Ratio {
        &self.0 * &other.0 + &self.1 * &other.1
    }

    fn cross(&self, other: &Self) -> Ratio {
        self.left().dot(other)
    }

    fn norm(&self) -> Ratio {
        self.dot(self)
    }

    #[track_caller]
    fn assert_is(&self, found: RealPoint) {
        let expected = RealPoint::new(self.0.to_f64(), self.1.to_f64());
        assert!(
            found.distance(expected) <= 1e-11 * (1.0 + expected.length()),
            "{found:?} is not {expected:?}"
        );
    }
}

/// Whole or with three decimals. A point is often near the one before, or opposite it.
fn scattered<const N: usize>(random: &mut Random) -> [RealPoint; N] {
    let units = *random.pick(&[1.0, 1000.0]);
    let mut last = RealPoint::default();
    [0; N].map(|_| {
        let size = 10f64.powi(*random.pick(&[1, 1, 3, 6, 9, 9])) / 2.0;
        let base = last * *random.pick(&[0.0, 1.0, 1.0, -1.0]);
        let [x, y] = [base.x, base.y]
            .map(|at| ((at + size * (random.fraction() - 0.5)) * units).round() / units);
        last = RealPoint::new(x, y);
        last
    })
}

#[test]
fn lines_and_segments() {
    seeded(200, |random| {
        let [a, b, c, d] = scattered(random);
        if a == b || c == d {
            return;
        }
        let ([p, q, r, s], first, second) =
            ([a, b, c, d].map(Vector::of), RealLine::new(a, b), RealLine::new(c, d));
        let (u, v, w) = (p.to(&q), r.to(&s), p.to(&r));
        assert_digits(first.signed_distance(c), &(u.cross(&w) / u.norm().sqrt()));
        let share = u.dot(&w) / u.norm();
        p.moved(&u, share.clone()).assert_is(first.project(c));
        assert_eq!(first.side(first.project(c)), Turn::Straight);
        let nearest = p.moved(
            &u,
            if share.sign() < 0 {
                whole(0)
            } else if share > whole(1) {
                whole(1)
            } else {
                share
            },
        );
        assert_digits(distance_to_segment((a, b), c), &nearest.to(&r).norm().sqrt());
        if let LineIntersection::At(found) = first.intersection(second) {
            p.moved(&u, w.cross(&v) / u.cross(&v)).assert_is(found);
            assert_eq!([first.side(found), second.side(found)], [Turn::Straight; 2]);
        }
    });
}

#[test]
fn triangles() {
    seeded(150, |random| {
        let [a, b, c] = scattered(random);
        let [p, q, r] = [a, b, c].map(Vector::of);
        let (u, v) = (p.to(&q), p.to(&r));
        let doubled = u.cross(&v) * whole(u.cross(&v).sign().into());
        assert_digits(2.0 * polygon_area(&[a, b, c]), &doubled);
        let (Some(outer), Some(inner)) = (Circle::through(a, b, c), Circle::inscribed(a, b, c))
        else {
            return;
        };
        let third = whole(1) / whole(3);
        if let Some(centroid) = polygon_centroid(&[a, b, c]) {
            p.moved(&u, third.clone()).moved(&v, third).assert_is(centroid);
        }
        let twice = u.cross(&v) * whole(2);
        let centre = p.moved(&u.left(), v.norm() / &twice).moved(&v.left(), -u.norm() / twice);
        centre.assert_is(outer.centre);
        assert_digits(outer.radius, &centre.to(&p).norm().sqrt());
        assert_eq!([a, b, c].map(|corner| outer.locate(corner)), [Location::Boundary; 3]);
        let [ab, ac, bc] = [u.norm(), v.norm(), u.to(&v).norm()].map(|square| square.sqrt());
        let around = &ab + &ac + bc;
        p.moved(&u, ac / &around).moved(&v, ab / &around).assert_is(inner.centre);
        assert_digits(inner.radius, &(doubled / around));
    });
}

/// A circle that passes within a unit or two of `point`.
fn circle_near(centre: RealPoint, point: RealPoint) -> Circle {
    Circle::new(centre, centre.distance(point).ceil() + 1.0)
}

#[test]
fn circles_and_lines() {
    seeded(150, |random| {
        let [centre, a, b] = scattered(random);
        let circle = circle_near(centre, a);
        if a == b {
            return;
        }
        let line = RealLine::new(a, b);
        let CircleLineIntersection::Crossing(enters, leaves) =
            circle_line_intersection(circle, line)
        else {
            // Only a short line of rounded points can be in doubt.
            return assert!(a.x.fract() != 0.0 || a.y.fract() != 0.0);
        };
        let ([o, p, q], radius) = ([centre, a, b].map(Vector::of), Ratio::of(circle.radius));
        let (u, w) = (p.to(&q), p.to(&o));
        let root = (u.dot(&w) * u.dot(&w) - u.norm() * (w.norm() - &radius * &radius)).sqrt();
        for (found, root) in [(enters, -root.clone()), (leaves, root)] {
            p.moved(&u, (u.dot(&w) + root) / u.norm()).assert_is(found);
            assert_eq!(
                (circle.locate(found), line.side(found)),
                (Location::Boundary, Turn::Straight)
            );
        }
    });
}

#[test]
fn two_circles() {
    seeded(60, |random| {
        let [a, shared, b] = scattered(random);
        let (first, second) = (circle_near(a, shared), circle_near(b, shared));
        let CircleIntersection::Crossing(enters, leaves) = circle_intersection(first, second)
        else {
            return;
        };
        let ([p, q], [r, s]) =
            ([a, b].map(Vector::of), [first.radius, second.radius].map(Ratio::of));
        let (u, r2, s2) = (p.to(&q), &r * &r, &s * &s);
        let along = (u.norm() + &r2 - &s2) / (u.norm() * whole(2));
        let across = ((&r2 - &along * &along * u.norm()) * u.norm()).sqrt() / u.norm();
        for (found, across) in [(enters, -across.clone()), (leaves, across.clone())] {
            p.moved(&u, along.clone()).moved(&u.left(), across).assert_is(found);
            assert_eq!(
                [first.locate(found), second.locate(found)],
                [Location::Boundary; 2],
                "{found:?} {first:?} {second:?}"
            );
        }
        let sectors =
            &r2 * Ratio::angle(&across, &along) + &s2 * Ratio::angle(&across, &(whole(1) - along));
        let lens = sectors - across * u.norm();
        assert_digits(circle_overlap_area(first, second), &lens);
        assert_digits(
            circle_union_area(&[first, second]),
            &((r2 + s2) * Ratio::of(std::f64::consts::PI) - lens),
        );
        let Tangents::Two(left, _) = outer_tangents(first, second) else { panic!() };
        let (cosine, sine) =
            ((&r - &s) / u.norm(), (u.norm() - (&r - &s) * (&r - &s)).sqrt() / u.norm());
        p.moved(&u, &cosine * &r).moved(&u.left(), &sine * r).assert_is(left.from);
        q.moved(&u, cosine * &s).moved(&u.left(), sine * s).assert_is(left.to);
    });
}

#[test]
fn a_polygon_at_the_rim_of_a_circle() {
    seeded(25, |random| {
        let [centre, a, b, c] = scattered(random);
        let (circle, o) = (circle_near(centre, a), Vector::of(centre));
        let radius2 = Ratio::of(circle.radius) * Ratio::of(circle.radius);
        // The plain sum of sectors and triangles, whose terms cancel harmlessly at this precision.
        let mut doubled = whole(0);
        for (from, to) in sides_of(&[a, b, c]).filter(|(from, to)| from != to) {
            let (p, q) = (o.to(&Vector::of(from)), o.to(&Vector::of(to)));
            let u = p.to(&q);
            let root = (p.dot(&u) * p.dot(&u) - u.norm() * (p.norm() - &radius2)).sqrt();
            let [enters, leaves] = [-root.clone(), root].map(|root| {
                let share = ((root - p.dot(&u)) / u.norm()).shortened();
                p.moved(
                    &u,
                    if share.sign() < 0 {
                        whole(0)
                    } else if share > whole(1) {
                        whole(1)
                    } else {
                        share
                    },
                )
            });
            let angle = |p: &Vector, q: &Vector| Ratio::angle(&p.cross(q), &p.dot(q));
            doubled = doubled
                + (enters.cross(&leaves) + &radius2 * (angle(&p, &enters) + angle(&leaves, &q)))
                    .shortened();
        }
        let (found, expected) =
            (circle_polygon_area(circle, &[a, b, c]), doubled.to_f64().abs() / 2.0);
        assert!((found - expected).abs() <= 1e-11 * (1.0 + expected), "{found} is not {expected}");
    });
}

#[test]
fn small_figures_that_are_far_apart() {
    seeded(100, |random| {
        let shifts = [(0, 0), (999_999_000, -777_777_777), (-888_888_888, 3)].map(Point::from);
        let discs = [0; 3].map(|_| disc(random));
        let circles =
            |shift: Point| discs.map(|(centre, radius)| Circle::new(centre + shift, radius as f64));
        let alone = circle_union_area(&circles(Point::default()));
        assert!((circle_union_area(&shifts.map(circles).concat()) - 3.0 * alone).abs() < 1e-10);
        let triangles = [0; 3].map(|_| [0; 3].map(|_| point(random)));
        let shapes = |shift: Point| triangles.map(|triangle| triangle.map(|corner| corner + shift));
        let alone = polygon_union_area(&triangles);
        assert!((polygon_union_area(&shifts.map(shapes).concat()) - 3.0 * alone).abs() < 1e-10);
        let lines = |shift: Point| {
            Vec::from_iter(shapes(shift)[..2].iter().flat_map(|corners| {
                let hull = convex_hull(corners);
                Vec::from_iter(sides_of(&hull).filter(|(a, b)| a != b))
            }))
        };
        if let [HalfPlaneRegion::Polygon { corners: near, .. }, HalfPlaneRegion::Polygon { corners: far, .. }, _] =
            shifts.map(|shift| half_plane_intersection(&lines(shift)))
        {
            assert!((polygon_area(&near) - polygon_area(&far)).abs() < 1e-12);
            assert!((perimeter(&near) - perimeter(&far)).abs() < 1e-12);
        }
    });
}

#[test]
fn planes() {
    seeded(200, |random| {
        let (flat, tall) = (scattered::<5>(random), scattered::<5>(random));
        let points = [0, 1, 2, 3, 4].map(|at| RealPoint3::new(flat[at].x, flat[at].y, tall[at].x));
        let Some(plane) = Plane::through(points[0], points[1], points[2]) else { return };
        let [a, b, c, d, e] = points.map(|p| [p.x, p.y, p.z].map(Ratio::of));
        let minor = |i: usize, j: usize| {
            (&b[i] - &a[i]) * (&c[j] - &a[j]) - (&b[j] - &a[j]) * (&c[i] - &a[i])
        };
        let normal = [minor(1, 2), minor(2, 0), minor(0, 1)];
        let along =
            |p: &[Ratio; 3]| (0..3).fold(whole(0), |sum, axis| sum + &normal[axis] * &p[axis]);
        let check = |found: RealPoint3, step: [Ratio; 3]| {
            let share = (along(&a) - along(&d)) / along(&step);
            let [x, y, z] = [0, 1, 2].map(|axis| (&d[axis] + &step[axis] * &share).to_f64());
            let expected = RealPoint3::new(x, y, z);
            assert!(
                found.distance(expected) <= 1e-11 * (1.0 + expected.length()),
                "{found:?} is not {expected:?}"
            );
            assert!(plane.side(found).is_eq(), "{found:?} {points:?}");
        };
        assert_digits(
            plane.signed_distance(points[3]),
            &((along(&d) - along(&a)) / along(&normal).sqrt()),
        );
        check(plane.project(points[3]), normal.clone());
        if points[3] != points[4] {
            if let PlaneIntersection::At(found) = plane.line_intersection((points[3], points[4])) {
                check(found, [0, 1, 2].map(|axis| &e[axis] - &d[axis]));
            }
        }
    });
}

#[test]
fn the_smallest_circle_of_real_points_is_that_of_integers() {
    seeded(300, |random| {
        let points = scattered::<7>(random).map(|p| Point::new(p.x as i64 / 2, p.y as i64 / 2));
        let exact = enclosing_circle(&points).unwrap().to_circle();
        let real = enclosing_circle_real(&points.map(RealPoint::from)).unwrap();
        Vector::of(exact.centre).assert_is(real.centre);
        assert_digits(real.radius, &Ratio::of(exact.radius));
        assert!(points.iter().all(|&point| real.locate(point) != Location::Outside));
    });
}
