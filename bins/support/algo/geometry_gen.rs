//! Inputs for the problems on points.

mod source;

use source::{Source, BILLION};

fn points(source: &mut Source, count: usize, most: i64) -> Vec<(i64, i64)> {
    let (top, shape) = (
        source.top(most),
        source.shape(&["random", "circle", "line", "lattice", "narrow", "same"]),
    );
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

fn main() {
    let source = &mut Source::from_args();
    let (tests, least, most) = match &source.problem[..] {
        "17387" => loop {
            let ends = points(source, 4, 1_000_000);
            if ends[0] != ends[1] && ends[2] != ends[3] {
                return source.out.grid(ends.chunks(2), " ");
            }
        },
        "sort_points_by_argument" => (None, 1, 200_000),
        "closest_pair" => (Some(source.random.range(1..=2)), 2, 500_000),
        _ => (Some(source.random.range(1..=2)), 0, 500_000),
    };
    if let Some(tests) = tests {
        source.out.line(tests);
    }
    for _ in 0..tests.unwrap_or(1) {
        let count = source.count(least, most / tests.unwrap_or(1));
        source.out.line(count);
        for point in points(source, count, BILLION) {
            source.out.line(point);
        }
    }
}
