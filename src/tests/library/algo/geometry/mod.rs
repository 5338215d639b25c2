//! Geometry on a small lattice, where points often repeat and line up, and on the same scaled to 10⁹.

mod angle;
mod calipers;
mod circle;
mod circle_area;
mod circle_meeting;
mod closest;
mod cut;
mod decisions;
mod delaunay;
mod digits;
mod enclosing;
mod enclosing_real;
mod euclidean;
mod half_planes;
mod hull;
mod hull3;
mod hull_search;
mod in_circle;
mod kd_tree;
mod lattice;
mod line;
mod manhattan;
mod measures;
mod minkowski;
mod panics;
mod plane;
mod point3;
mod polygon;
mod polygon_union;
mod rational_point;
mod real_line;
mod real_point;
mod real_point3;
mod real_segment;
mod rectangle_union;
mod rectangle_weights;
mod segment;
mod tangents;

use crate::algo::*;
use ricochet::algo::prelude::*;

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

/// Scales the lattice and shifts it, to the limits of the coordinates or far from the origin.
fn placement(random: &mut Random) -> impl Fn(Point) -> Point + Copy {
    let frames = [(1, 0), (SCALE, 0), (1, 999_999_996), (123_456_789, 500_000_001)];
    let (scale, shift) = *random.pick(&frames);
    move |point| point * scale + Point::new(shift, -shift)
}

/// A change of units and origin. Most of them round every coordinate.
#[derive(Clone, Copy)]
struct Frame {
    scale: f64,
    shift: RealPoint,
}

impl Frame {
    fn new(random: &mut Random) -> Self {
        let frames = [(1.0, 0.0), (0.1, 0.7), (1e-9, 0.0), (0.3, 1e3), (1e9 / 9.0, 5e8)];
        let (scale, shift) = *random.pick(&frames);
        Frame { scale, shift: RealPoint::new(shift, -shift) }
    }

    fn at(self, point: impl Into<RealPoint>) -> RealPoint {
        point.into() * self.scale + self.shift
    }

    fn line(self, (a, b): (Point, Point)) -> RealLine {
        RealLine::new(self.at(a), self.at(b))
    }

    fn circle(self, (centre, radius): (Point, i64)) -> Circle {
        Circle::new(self.at(centre), radius as f64 * self.scale)
    }

    /// The point, back on the lattice's scale.
    fn back(self, point: RealPoint) -> RealPoint {
        (point - self.shift) / self.scale
    }

    #[track_caller]
    fn assert_at(self, found: RealPoint, expected: impl Into<RealPoint>) {
        let (found, expected) = (self.back(found), expected.into());
        assert_close(found.x, expected.x);
        assert_close(found.y, expected.y);
    }
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-7 * (1.0 + expected.abs()), "{found} is not {expected}");
}

fn line(random: &mut Random) -> (Point, Point) {
    let shrink = random.range(1..=4);
    loop {
        let [a, b] = [0; 2].map(|_| point(random)).map(|p| Point::new(p.x / shrink, p.y / shrink));
        if a != b {
            return (a, b);
        }
    }
}

fn disc(random: &mut Random) -> (Point, i64) {
    (line(random).0, random.range(0..=5))
}

fn rectangle(random: &mut Random) -> (Point, Point) {
    (point(random), point(random))
}

/// The unit squares of a rectangle, by their lower left corners.
fn cells((a, b): (Point, Point)) -> Vec<Point> {
    let column = |x| (a.y.min(b.y)..a.y.max(b.y)).map(move |y| Point::new(x, y));
    (a.x.min(b.x)..a.x.max(b.x)).flat_map(column).collect()
}

fn point3(random: &mut Random) -> Point3 {
    Point3::new(random.range(-2..=2), random.range(-2..=2), random.range(-2..=2))
}

fn edges_of<P: Copy>(polygon: &[P]) -> Vec<(P, P)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1)).collect()
}

type Exact = (Fraction, Fraction);

fn exact(point: Point) -> Exact {
    (point.x.into(), point.y.into())
}

fn rounded((x, y): Exact) -> RealPoint {
    RealPoint::new(x.to_f64(), y.to_f64())
}

/// Positive on the left of the line.
fn height((a, b): (Point, Point), (x, y): Exact) -> Fraction {
    (y - a.y) * (b.x - a.x) - (x - a.x) * (b.y - a.y)
}

/// By Cramer's rule on the two equations.
fn solved(first: (Point, Point), second: (Point, Point)) -> Option<Exact> {
    let [(a, b, c), (d, e, f)] =
        [first, second].map(|(p, q)| (q.y - p.y, p.x - q.x, p.x * q.y - p.y * q.x));
    let det = a * e - b * d;
    (det != 0).then(|| (Fraction::new(c * e - b * f, det), Fraction::new(a * f - c * d, det)))
}

/// The part of a convex polygon on the left of a line, perhaps with repeats.
fn clipped(polygon: &[Exact], line: (Point, Point)) -> Vec<Exact> {
    let mut kept = Vec::new();
    for (a, b) in edges_of(polygon) {
        let (from, to) = (height(line, a), height(line, b));
        if from.numerator() >= 0 {
            kept.push(a);
        }
        if from.numerator().signum() * to.numerator().signum() < 0 {
            let share = from / (from - to);
            kept.push((a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share));
        }
    }
    kept
}

/// Each trapezoid is exact, and only their sum is rounded.
fn exact_area(polygon: &[Exact]) -> f64 {
    edges_of(polygon).iter().map(|(a, b)| ((a.0 - b.0) * (a.1 + b.1)).to_f64() / 2.0).sum()
}

/// The centre of the circle through three points, where two bisectors meet.
fn circumcentre(a: Point, b: Point, c: Point) -> Option<Exact> {
    let doubled = |p: Point, q: Point| (p + q, p + q + Point::new(p.y - q.y, q.x - p.x));
    solved(doubled(a, b), doubled(a, c)).map(|(x, y)| (x / 2, y / 2))
}

fn exact_distance2((x, y): Exact, point: Point) -> Fraction {
    (x - point.x) * (x - point.x) + (y - point.y) * (y - point.y)
}

fn location_of(against_radius: std::cmp::Ordering) -> Location {
    [Location::Inside, Location::Boundary, Location::Outside][(against_radius as i32 + 1) as usize]
}

/// Checks that the edges are a tree with the lengths of Prim's, in rising order, and gives those.
fn assert_least_tree(
    points: &[Point],
    edges: &[(usize, usize)],
    length: impl Fn(Point, Point) -> i64,
) -> Vec<i64> {
    let mut trees = Dsu::new(points.len());
    assert!(edges.iter().all(|&(a, b)| trees.union(a, b)));
    let mut outside: Vec<(i64, Point)> = points.iter().map(|&p| (i64::MAX, p)).collect();
    let mut lengths = Vec::new();
    while let Some(nearest) = (0..outside.len()).min_by_key(|&at| outside[at].0) {
        let (gap, joined) = outside.swap_remove(nearest);
        lengths.push(gap);
        for (gap, point) in &mut outside {
            *gap = length(joined, *point).min(*gap);
        }
    }
    let lengths = sorted(lengths.into_iter().skip(1));
    assert_eq!(Vec::from_iter(edges.iter().map(|&(a, b)| length(points[a], points[b]))), lengths);
    lengths
}
