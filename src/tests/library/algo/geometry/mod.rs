//! Geometry on a small lattice, where points often repeat and line up, and on the same scaled to 10⁹.

mod angle;
mod closest;
mod hull;
mod polygon;
mod segment;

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
