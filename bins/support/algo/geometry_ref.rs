//! The reference for the problems on points: gift wrapping, every pair, and fractions in 128 bits.

mod tokens;

use tokens::{problem, Tokens};

type Point = (i128, i128);

fn points(input: &mut Tokens, count: usize) -> Vec<Point> {
    input.pairs(count).into_iter().map(|(x, y)| (x.into(), y.into())).collect()
}

fn area(a: Point, b: Point, c: Point) -> i128 {
    a.0 * (b.1 - c.1) + b.0 * (c.1 - a.1) + c.0 * (a.1 - b.1)
}

fn distance(a: Point, b: Point) -> i128 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}

fn hull(points: &[Point]) -> Vec<Point> {
    let mut hull = Vec::from_iter(points.iter().max().copied());
    while let Some(&last) = hull.last() {
        let is_better = |p: Point, next: Point| {
            (-area(last, next, p), distance(last, p)) > (0, distance(last, next))
        };
        let next = points.iter().fold(last, |next, &p| if is_better(p, next) { p } else { next });
        if next == hull[0] {
            break;
        }
        hull.push(next);
    }
    hull
}

/// How far round the diamond |x| + |y| = 1 the ray is, from −2 to 2, as a fraction.
fn bearing((x, y): Point) -> (i128, i128) {
    let whole = x.abs() + y.abs();
    (if y < 0 { x - whole } else { whole - x }, whole.max(1))
}

/// Solves a + s(b − a) = c + t(d − c), or else compares the boxes of segments on one line.
fn meet(a: Point, b: Point, c: Point, d: Point) -> bool {
    let whole = area(a, b, d) - area(a, b, c);
    let is_within = |part: i128| (0..=whole.abs()).contains(&(part * whole.signum()));
    if whole != 0 {
        return is_within(area(a, c, d)) && is_within(-area(a, b, c));
    }
    let overlap =
        |a: i128, b: i128, c: i128, d: i128| a.min(b).max(c.min(d)) <= a.max(b).min(c.max(d));
    area(a, b, c) == 0 && overlap(a.0, b.0, c.0, d.0) && overlap(a.1, b.1, c.1, d.1)
}

fn main() {
    let (input, problem) = (&mut Tokens::stdin(), problem());
    if problem == "17387" {
        let ends = points(input, 4);
        return println!("{}", meet(ends[0], ends[1], ends[2], ends[3]) as u8);
    }
    let is_sort = problem == "sort_points_by_argument";
    for _ in 0..if is_sort { 1 } else { input.size() } {
        let n = input.size();
        let mut points = points(input, n);
        if problem == "closest_pair" {
            let pairs = (0..n).flat_map(|a| (0..a).map(move |b| (a, b)));
            let (a, b) = pairs.min_by_key(|&(a, b)| distance(points[a], points[b])).unwrap();
            println!("{a} {b}");
            continue;
        }
        if is_sort {
            points.sort_by(|&a, &b| {
                (bearing(a).0 * bearing(b).1).cmp(&(bearing(b).0 * bearing(a).1))
            });
        } else {
            points = hull(&points);
            println!("{}", points.len());
        }
        for (x, y) in points {
            println!("{x} {y}");
        }
    }
}
