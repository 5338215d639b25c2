//! Geometry on a small lattice, where points often repeat and line up, and on the same scaled to 10⁹.

use crate::algo::*;
use ricochet::algo::*;

const SCALE: i64 = 250_000_000;

fn point(random: &mut Random) -> Point {
    Point::new(random.range(-4..=4), random.range(-4..=4))
}

fn cloud(random: &mut Random) -> Vec<Point> {
    let (most, flat) = (*random.pick(&[3, 8, 30]), random.range(0..5).min(1));
    (0..random.range(0..=most))
        .map(|_| point(random))
        .map(|p| Point::new(p.x, p.y * flat))
        .collect()
}

fn scaled(points: &[Point]) -> Vec<Point> {
    points.iter().map(|&point| point * SCALE).collect()
}

fn is_between(a: Point, b: Point, p: Point) -> bool {
    (a.distance(p) + p.distance(b) - a.distance(b)).abs() < 1e-9
}

fn angle(point: Point) -> f64 {
    (point.y as f64).atan2(point.x as f64)
}

/// By the angle through which the boundary winds.
fn location(polygon: &[Point], p: Point) -> Location {
    let edges = || (0..polygon.len()).map(|at| (polygon[at], polygon[(at + 1) % polygon.len()]));
    if edges().any(|(a, b)| is_between(a, b, p)) {
        return Location::Boundary;
    }
    let winding: f64 =
        edges().map(|(a, b)| angle(Point::new((a - p).dot(b - p), (a - p).cross(b - p)))).sum();
    if winding.abs() > 1.0 {
        Location::Inside
    } else {
        Location::Outside
    }
}

#[test]
fn angles() {
    seeded(500, |random| {
        let (mut points, centre) = (scaled(&cloud(random)), point(random) * SCALE);
        sort_by_angle(&mut points, centre);
        let key = |p: Point| ((angle(p + -centre) * 1e9).round(), p.distance(centre));
        assert!(points.windows(2).all(|pair| key(pair[0]) <= key(pair[1])));
    });
    assert!(compare_angles(
        Point::new(1_000_000_000, 999_999_999),
        Point::new(999_999_999, 999_999_998)
    )
    .is_gt());
}

#[test]
fn hulls() {
    seeded(500, |random| {
        let points = cloud(random);
        let hull = convex_hull(&points);
        assert_eq!(
            (hull.first(), convex_hull(&scaled(&points))),
            (points.iter().min(), scaled(&hull))
        );
        assert!(hull.iter().all(|corner| points.contains(corner)));
        assert!(points.iter().all(|&p| location(&hull, p) != Location::Outside));
        let corner = |at: usize| hull[at % hull.len()];
        assert!(
            hull.len() < 3
                || (0..hull.len())
                    .all(|at| turn(corner(at), corner(at + 1), corner(at + 2)) == Turn::Left)
        );
        assert!(sorted(hull.clone()).windows(2).all(|pair| pair[0] != pair[1]));
        for _ in 0..20 {
            let p = point(random);
            assert_eq!(locate_in_convex(&scaled(&hull), p * SCALE), location(&hull, p));
        }
    });
}

#[test]
fn nearest_and_farthest_pairs() {
    seeded(1000, |random| {
        let mut points = scaled(&cloud(random));
        if random.chance(0.5) {
            points = points
                .iter()
                .map(|_| Point::new(random.range(-99..99), random.range(-99..99)))
                .collect();
        }
        let distances = || {
            (0..points.len())
                .flat_map(|a| (0..a).map(move |b| (a, b)))
                .map(|(a, b)| points[a].distance2(points[b]))
        };
        let nearest = closest_pair(&points).filter(|(a, b)| a < b);
        assert_eq!(nearest.map(|(a, b)| points[a].distance2(points[b])), distances().min());
        assert_eq!(
            farthest_pair(&points).map(|(a, b)| a.distance2(b)),
            distances().max().or(points.first().map(|_| 0))
        );
    });
}

#[test]
fn polygons() {
    seeded(500, |random| {
        // A skyline is a simple polygon, and its area is plain to see.
        let mut heights = values(random, 7, 1..=8i64);
        heights.extend([1, random.range(1..=8)]);
        let mut polygon =
            Vec::from_iter(heights.iter().zip(-4..).map(|(height, x)| Point::new(x, height - 4)));
        polygon.extend([Point::new(heights.len() as i64 - 5, -4), Point::new(-4, -4)]);
        let area: i64 = heights.windows(2).map(|pair| pair[0] + pair[1]).sum();
        assert_eq!(doubled_area(&scaled(&polygon)), -area * SCALE * SCALE);
        for _ in 0..20 {
            let p = point(random);
            assert_eq!(locate_in_polygon(&scaled(&polygon), p * SCALE), location(&polygon, p));
        }
    });
    assert_eq!(doubled_area(&[]), 0);
}

#[test]
fn segments() {
    seeded(20_000, |random| {
        let shrink = random.range(1..=4);
        let [a, b, c, d] =
            [0; 4].map(|_| point(random)).map(|p| Point::new(p.x, p.y / shrink / shrink));
        let mut shared = sorted(
            [a, b, c, d].into_iter().filter(|&p| is_between(a, b, p) && is_between(c, d, p)),
        );
        shared.dedup();
        let whole = (b - a).cross(d - c) as f64;
        let (s, t) = ((c - a).cross(d - c) as f64 / whole, (c - a).cross(b - a) as f64 / whole);
        let crossing = (0.0..=1.0).contains(&s) && (0.0..=1.0).contains(&t);
        let (first, second) = ((a * SCALE, b * SCALE), (c * SCALE, d * SCALE));
        assert_eq!(segments_intersect(first, second), crossing || !shared.is_empty());
        assert_eq!(on_segment(first, c * SCALE), is_between(a, b, c));
        match intersection(first, second) {
            Intersection::Empty => assert!(!crossing && shared.is_empty()),
            Intersection::Overlap(start, end) => assert_eq!(scaled(&shared), [start, end]),
            Intersection::At(x, y) => {
                let (from, along) = if crossing { (a, s) } else { (shared[0], 0.0) };
                let error = |found: f64, from: i64, step: i64| {
                    (found / SCALE as f64 - from as f64 - step as f64 * along).abs()
                };
                assert!(
                    shared.len() < 2
                        && error(x, from.x, b.x - a.x) + error(y, from.y, b.y - a.y) < 1e-9
                );
            }
        }
    });
}
