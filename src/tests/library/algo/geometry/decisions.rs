//! Real decisions against integer ones: near ties in whole numbers up to 10⁹, and small decimal figures anywhere.

use super::*;
use std::cmp::Ordering;

fn magnitude(random: &mut Random) -> i64 {
    10i64.pow(random.range(0..=8)) * random.range(1..=3)
}

fn within(random: &mut Random, size: i64) -> Point {
    Point::new(random.range(-size..=size), random.range(-size..=size))
}

/// Lattice points, and the floats that they become when read with so many units to 1.
struct Figure {
    points: [Point; 6],
    units: f64,
}

impl Figure {
    fn new(random: &mut Random) -> Self {
        if random.chance(0.5) {
            let (size, units) = (magnitude(random), *random.pick(&[10, 100]));
            let shift = within(random, 3 * size * units);
            return Figure { points: [0; 6].map(|_| line(random).0 + shift), units: units as f64 };
        }
        // Two steps whose cross product is their gcd, so sums of them are on a line or just off it.
        let (size, far) = (magnitude(random), magnitude(random));
        let (u, shift) = (within(random, size), within(random, far));
        let (_, x, y) = extended_gcd(u.x, u.y);
        let mut near_line =
            |_| shift + u * random.range(-1..=1) + Point::new(-y, x) * random.range(-1..=1);
        Figure { points: [0; 6].map(&mut near_line), units: 1.0 }
    }

    fn real(&self, point: Point) -> RealPoint {
        RealPoint::from(point) / self.units
    }

    fn line(&self, (a, b): (Point, Point)) -> RealLine {
        RealLine::new(self.real(a), self.real(b))
    }

    fn circle(&self, centre: Point, radius: i64) -> Circle {
        Circle::new(self.real(centre), radius as f64 / self.units)
    }
}

#[test]
fn turns_lines_and_segments() {
    seeded(4000, |random| {
        let figure = Figure::new(random);
        let ([a, b, c, d, ..], [p, q, r, s, ..]) =
            (figure.points, figure.points.map(|p| figure.real(p)));
        assert_eq!(turn_real(p, q, r), turn(a, b, c));
        assert_eq!(p.is_near(q), a == b);
        let is_flat = turn(a, b, c) == Turn::Straight;
        assert_eq!(Circle::through(p, q, r).is_none(), is_flat);
        assert_eq!(polygon_centroid(&[p, q, r]).is_none(), is_flat);
        match (intersection_real((p, q), (r, s)), intersection((a, b), (c, d))) {
            (Intersection::Empty, Intersection::Empty) => {
                assert!(distance_between_segments((p, q), (r, s)) > 0.0)
            }
            (Intersection::At(_), Intersection::At(_)) => {}
            (Intersection::Overlap(..), Intersection::Overlap(..)) => {}
            other => panic!("{other:?}"),
        }
        if a != b && c != d {
            match (
                figure.line((a, b)).intersection(figure.line((c, d))),
                line_intersection((a, b), (c, d)),
            ) {
                (LineIntersection::Same, LineIntersection::Same) => {}
                (LineIntersection::Parallel, LineIntersection::Parallel) => {}
                (LineIntersection::At(_), LineIntersection::At(_)) => {}
                other => panic!("{other:?}"),
            }
        }
    });
}

#[test]
fn cuts_and_half_planes() {
    seeded(2000, |random| {
        let figure = Figure::new(random);
        let hull = convex_hull(&figure.points[..4]);
        let knife = (figure.points[4], figure.points[5]);
        if hull.len() < 3 || knife.0 == knife.1 {
            return;
        }
        let lines = Vec::from_iter(sides_of(&hull).chain([knife]));
        let corners = match half_plane_intersection(&lines) {
            HalfPlaneRegion::Polygon { corners, .. } => corners.len(),
            _ => 0,
        };
        let real = Vec::from_iter(hull.iter().map(|&p| figure.real(p)));
        assert_eq!(cut_polygon(&real, figure.line(knife)).len(), corners);
        match half_plane_intersection_real(&Vec::from_iter(lines.iter().map(|&l| figure.line(l)))) {
            HalfPlaneRegion::Polygon { sides, .. } => assert_eq!(sides.len(), corners),
            other => assert_eq!((other, corners), (HalfPlaneRegion::Empty, 0)),
        }
    });
}

#[test]
fn a_box_cut_down_to_a_small_polygon() {
    seeded(1000, |random| {
        let (size, far) = (magnitude(random).min(1000), magnitude(random) * random.range(0..2));
        let shift = within(random, far);
        let hull = convex_hull(&[0; 5].map(|_| within(random, size) + shift));
        let mut shape =
            Vec::from([(-1e9, -1e9), (1e9, -1e9), (1e9, 1e9), (-1e9, 1e9)].map(RealPoint::from));
        if hull.len() < 3 {
            return;
        }
        let mut knives = Vec::from_iter(sides_of(&hull));
        random.shuffle(&mut knives);
        for (a, b) in knives {
            shape = cut_polygon(&shape, RealLine::new(a, b));
        }
        assert_eq!(
            (shape.len(), polygon_area(&shape)),
            (hull.len(), doubled_area(&hull) as f64 / 2.0)
        );
        assert_eq!(cut_polygon(&shape, RealLine::new(hull[1], hull[0])), []);
    });
}

/// A figure with a step along an axis, or all but so, since then its length is all but whole.
fn near_ties(random: &mut Random) -> (Figure, Point, i64) {
    let figure = Figure::new(random);
    if figure.units > 1.0 {
        return (figure, point(random), random.range(0..=6));
    }
    let (length, k) = (magnitude(random) * 2 + random.range(0..99), random.range(0..2));
    let off = Point::new(4, -3) * random.range(0..2);
    let step = [Point::new(length, random.range(-2..=2)), Point::new(3, 4) * (length / 5) + off][k];
    (figure, step, step.distance(Point::default()).round() as i64)
}

#[test]
fn circles_that_all_but_touch() {
    seeded(4000, |random| {
        let (figure, step, reach) = near_ties(random);
        let (a, b, r) = (figure.points[0], figure.points[0] + step, random.range(0..=2 * reach));
        let s = (reach - r).abs();
        let (first, second) = (figure.circle(a, r), figure.circle(b, s));
        let [outer, inner] = [r + s, r - s].map(|reach| step.dot(step).cmp(&(reach * reach)));
        let is_right = match circle_intersection(first, second) {
            CircleIntersection::Apart => outer.is_gt(),
            CircleIntersection::Nested => inner.is_lt() && a != b,
            CircleIntersection::Concentric => a == b && r != s,
            CircleIntersection::Same => a == b && r == s,
            CircleIntersection::TangentOutside(_) => outer.is_eq(),
            CircleIntersection::TangentInside(_) => inner.is_eq(),
            CircleIntersection::Crossing(..) => outer.is_lt() && inner.is_gt(),
        };
        assert!(is_right);
        assert_eq!(
            figure.circle(a, reach).locate(figure.real(b)),
            location_of(step.dot(step).cmp(&(reach * reach)))
        );
        assert_eq!(circle_overlap_area(first, second) > 0.0, outer.is_lt() && r > 0 && s > 0);
        for (found, gap) in
            [(inner_tangents(first, second), outer), (outer_tangents(first, second), inner)]
        {
            match found {
                Tangents::Empty => assert!(gap.is_lt()),
                Tangents::Same => assert!(gap.is_eq() && a == b),
                Tangents::One(_) => assert!(gap.is_eq() || r + s == 0),
                Tangents::Two(..) => assert!(gap.is_gt()),
            }
        }
    });
}

#[test]
fn lines_that_all_but_touch_a_circle() {
    seeded(4000, |random| {
        let (figure, step, radius) = near_ties(random);
        let (centre, aside) = (figure.points[0], Point::new(0, random.range(0..2)));
        let (a, along) =
            (centre + step, *random.pick(&[step.perpendicular(), aside, Point::new(4, -3)]));
        if along == Point::default() {
            return;
        }
        let reach2 = (radius * radius) as i128 * along.dot(along) as i128;
        let found = match circle_line_intersection(
            figure.circle(centre, radius),
            figure.line((a, a + along)),
        ) {
            CircleLineIntersection::Apart => Ordering::Less,
            CircleLineIntersection::Tangent(_) => Ordering::Equal,
            CircleLineIntersection::Crossing(..) => Ordering::Greater,
        };
        assert_eq!(found, reach2.cmp(&(along.cross(step) as i128).pow(2)));
    });
}

#[test]
fn planes_that_all_but_hold_a_point() {
    seeded(3000, |random| {
        let figure = Figure::new(random);
        let (slope, lift) = (random.range(0..2), random.range(0..2));
        let points =
            figure.points.map(|p| Point3::new(p.x, p.y, p.x * slope + lift * random.range(0..2)));
        let ([a, b, c, d, e, f], [p, q, r, s, t, u]) =
            (points, points.map(|p| RealPoint3::from(p) / figure.units));
        let (normal, zero) = ((b - a).cross(c - a), Point3::default());
        assert_eq!(Plane::through(p, q, r).is_none(), normal == zero);
        let Some(plane) = Plane::through(p, q, r) else { return };
        assert_eq!(plane.side(s), sixfold_volume(a, b, c, d).cmp(&0));
        let Some(other) = Plane::through(s, t, u) else { return };
        let [is_level, is_flat] = [e, f].map(|end| normal.dot(end - d) == 0);
        assert_eq!(!matches!(plane.line_intersection((s, t)), PlaneIntersection::At(_)), is_level);
        assert_eq!(
            !matches!(plane.plane_intersection(other), PlaneIntersection::At(_)),
            is_level && is_flat
        );
    });
}

#[test]
fn a_circle_rounded_to_whole_numbers_still_passes_through_its_points() {
    let ends = [(0, 0), (1_000_000_000, 1)].map(Point::from);
    let real = enclosing_circle_real(&ends.map(RealPoint::from)).unwrap();
    for circle in [enclosing_circle(&ends).unwrap().to_circle(), real] {
        assert_eq!(ends.map(|end| circle.locate(end)), [Location::Boundary; 2]);
    }
}
