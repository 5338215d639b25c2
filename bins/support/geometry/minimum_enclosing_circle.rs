//! Which points lie on the smallest circle that holds them all. The reference is quick enough for
//! the largest inputs.

use crate::kit::{Lines, Problem, Source, Tokens};
use crate::points::{area, distance, draw, read_counted, Point};

const LIMIT: i64 = 10_000;

pub fn problem() -> Problem {
    Problem::new(generate, solve)
}

fn generate(source: &mut Source) {
    let count = source.count(2, 100_000);
    let mut points = draw(source, count, LIMIT);
    // Sorted points are the worst order for a method that adds them one by one.
    points.sort_unstable();
    points.dedup();
    if let [(x, y)] = points[..] {
        points.push((if x > 0 { x - 1 } else { x + 1 }, y));
    }
    source.out.line(points.len());
    for point in points {
        source.out.line(point);
    }
}

/// The circle through three points that turn left, or on the diameter between two.
/// The result is positive outside it and 0 on it, and grows with the distance from the centre.
fn excess(rim: &[Point], point: Point) -> i128 {
    let lifted = |corner| distance(corner, point);
    match *rim {
        [a, b] => lifted(a) + lifted(b) - distance(a, b),
        [a, b, c] => {
            -(lifted(a) * area(point, b, c)
                + lifted(b) * area(a, point, c)
                + lifted(c) * area(a, b, point))
        }
        _ => unreachable!("two or three points fix a circle"),
    }
}

/// A circle that holds the points is the smallest if it rests on a diameter or an acute triangle.
fn smallest_rim(points: &[Point]) -> Vec<Point> {
    let mut rims = Vec::new();
    for &a in points {
        for &b in points {
            rims.push(vec![a, b]);
            for &c in points {
                let sides = [distance(a, b), distance(b, c), distance(c, a)];
                let is_acute = sides.iter().all(|side| 2 * side < sides.iter().sum());
                if is_acute && area(a, b, c) > 0 {
                    rims.push(vec![a, b, c]);
                }
            }
        }
    }
    rims.into_iter().find(|rim| points.iter().all(|&point| excess(rim, point) <= 0)).unwrap()
}

/// Takes in the furthest point until none is outside. The circle grows each time.
fn solve(input: &mut Tokens, out: &mut Lines) {
    let points = read_counted(input);
    let mut rim = points[..2].to_vec();
    loop {
        let furthest = *points.iter().max_by_key(|&&point| excess(&rim, point)).unwrap();
        if excess(&rim, furthest) <= 0 {
            break;
        }
        rim.push(furthest);
        rim = smallest_rim(&rim);
    }
    let digits = points.iter().map(|&point| if excess(&rim, point) == 0 { '1' } else { '0' });
    out.line(digits.collect::<String>());
}
