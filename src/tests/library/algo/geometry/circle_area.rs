use super::*;

type Span = (f64, f64);

/// The area whose column at each x has this length, by the midpoint rule.
fn integral(length: impl Fn(f64) -> f64) -> f64 {
    (-900..900).map(|step| length((step as f64 + 0.5) / 100.0) / 100.0).sum()
}

fn column((centre, radius): (Point, i64), x: f64) -> Span {
    let half = ((radius * radius) as f64 - (x - centre.x as f64).powi(2)).max(0.0).sqrt();
    (centre.y as f64 - half, centre.y as f64 + half)
}

fn shared(a: Span, b: Span) -> f64 {
    (a.1.min(b.1) - a.0.max(b.0)).max(0.0)
}

#[test]
fn areas_match_integrals() {
    seeded(150, |random| {
        let frame = Frame::new(random);
        let check = |found: f64, expected: f64| {
            assert!((found / frame.scale.powi(2) - expected).abs() < 0.01)
        };
        let mut discs = Vec::from_iter((0..random.range(2..5)).map(|_| disc(random)));
        discs.push(*random.pick(&discs));
        let circles = Vec::from_iter(discs.iter().map(|&disc| frame.circle(disc)));
        let lens = integral(|x| shared(column(discs[0], x), column(discs[1], x)));
        check(circle_overlap_area(circles[0], circles[1]), lens);
        let union = integral(|x| {
            let mut spans = Vec::from_iter(discs.iter().map(|&disc| column(disc, x)));
            spans.sort_by(|a, b| a.0.total_cmp(&b.0));
            let (mut length, mut top) = (0.0, -99.0);
            for span in spans {
                length += shared(span, (top, 99.0));
                top = span.1.max(top);
            }
            length
        });
        check(circle_union_area(&circles), union);
        let triangle = [discs[1].0, point(random), point(random)];
        let sides = edges_of(&triangle.map(RealPoint::from));
        let inside = integral(|x| {
            let crossed = sides.iter().filter(|(a, b)| (a.x < x) != (b.x < x));
            let ys = crossed.map(|(a, b)| a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x));
            shared(
                ys.fold((99.0, -99.0), |(low, high), y| (y.min(low), y.max(high))),
                column(discs[0], x),
            )
        });
        check(circle_polygon_area(circles[0], &triangle.map(|p| frame.at(p))), inside);
    });
    assert_eq!(circle_union_area(&[]), 0.0);
}

#[test]
fn circles_that_differ_only_by_rounding_cover_one_disc() {
    use std::f64::consts::{PI, TAU};
    seeded(50, |random| {
        let noise = 10f64.powi(random.range(-16..-11));
        let mut near = |value: f64| value + noise * random.range(-3..=3) as f64;
        let circles = [0; 6].map(|_| Circle::new(RealPoint::new(near(0.0), near(0.0)), near(1.0)));
        assert!((circle_union_area(&circles) - PI).abs() < 1e-9);
    });
    let on_rim = |at: usize| RealPoint::polar(1.0, TAU * at as f64 / 50.0);
    let through =
        (0..50).filter_map(|at| Circle::through(on_rim(at), on_rim(at + 1), on_rim(at + 2)));
    assert!((circle_union_area(&Vec::from_iter(through)) - PI).abs() < 1e-9);
}
