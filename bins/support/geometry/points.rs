//! Points in the shapes that hurt, and exact measures in 128 bits.

use crate::kit::{Source, Tokens, BILLION};

pub type Point = (i128, i128);

pub fn draw(source: &mut Source, count: usize, most: i64) -> Vec<(i64, i64)> {
    let top = source.top(most);
    let shape = source.shape(&["random", "circle", "line", "lattice", "narrow", "same"]);
    let side = (count as f64).sqrt() as i64 + 1;
    let point = |at: usize| {
        let [x, y] = [0; 2].map(|_| source.random.range(-top..=top));
        let (sin, cos) = (source.random.fraction() * std::f64::consts::TAU).sin_cos();
        match shape {
            "circle" => ((cos * top as f64) as i64, (sin * top as f64) as i64),
            "line" => (x / 2 * (count % 2) as i64, x / 2 * 2),
            "lattice" => (at as i64 / side * (top / side), at as i64 % side * (top / side)),
            // Angles that no f64 tells apart.
            "narrow" => (top - x.abs() % 1000, top - x.abs() % 1000 - y.abs() % 3),
            "same" => (top, -top),
            _ => (x, y),
        }
    };
    let mut points: Vec<_> = (0..count).map(point).collect();
    source.random.shuffle(&mut points);
    points
}

/// A count, and so many points.
pub fn write(source: &mut Source, least: usize, most: usize) {
    let count = source.count(least, most);
    source.out.line(count);
    for point in draw(source, count, BILLION) {
        source.out.line(point);
    }
}

/// One or two tests, with 500,000 points in all at most.
pub fn write_tests(source: &mut Source, least: usize) {
    let tests = if source.is_largest() { 1 } else { source.random.range(1..=2) };
    source.out.line(tests);
    for _ in 0..tests {
        write(source, least, 500_000 / tests);
    }
}

pub fn read(tokens: &mut Tokens, count: usize) -> Vec<Point> {
    tokens.pairs(count).into_iter().map(|(x, y)| (x.into(), y.into())).collect()
}

pub fn read_counted(tokens: &mut Tokens) -> Vec<Point> {
    let count = tokens.size();
    read(tokens, count)
}

/// Doubled, and positive for a left turn.
pub fn area(a: Point, b: Point, c: Point) -> i128 {
    a.0 * (b.1 - c.1) + b.0 * (c.1 - a.1) + c.0 * (a.1 - b.1)
}

/// Squared.
pub fn distance(a: Point, b: Point) -> i128 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}
