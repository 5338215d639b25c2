use super::*;

#[test]
fn a_circle_and_a_line() {
    seeded(4000, |random| {
        let (frame, (centre, radius), (a, b)) = (Frame::new(random), disc(random), line(random));
        let points =
            match circle_line_intersection(frame.circle((centre, radius)), frame.line((a, b))) {
                CircleLineIntersection::Apart => vec![],
                CircleLineIntersection::Tangent(p) => vec![frame.back(p)],
                CircleLineIntersection::Crossing(p, q) => {
                    assert!((q - p).dot((b - a).into()) > 0.0);
                    vec![frame.back(p), frame.back(q)]
                }
            };
        let depth = radius * radius * a.distance2(b) - (b - a).cross(centre - a).pow(2);
        assert_eq!(points.len() as i64, depth.signum() + 1);
        for p in points {
            assert_close(p.distance(centre.into()), radius as f64);
            assert_close((p - a.into()).cross((b - a).into()), 0.0);
        }
    });
}

#[test]
fn two_circles() {
    seeded(4000, |random| {
        let (frame, (a, r), (b, s)) = (Frame::new(random), disc(random), disc(random));
        let (distance2, outer, inner) = (a.distance2(b), (r + s).pow(2), (r - s).pow(2));
        let (is_right, points) =
            match circle_intersection(frame.circle((a, r)), frame.circle((b, s))) {
                CircleIntersection::Apart => (distance2 > outer, vec![]),
                CircleIntersection::Nested => (a != b && distance2 < inner, vec![]),
                CircleIntersection::Concentric => (a == b && r != s, vec![]),
                CircleIntersection::Same => (a == b && r == s, vec![]),
                CircleIntersection::TangentOutside(p) => (a != b && distance2 == outer, vec![p]),
                CircleIntersection::TangentInside(p) => (a != b && distance2 == inner, vec![p]),
                CircleIntersection::Crossing(p, q) => {
                    assert!((q - p).cross((b - a).into()) < 0.0);
                    (inner < distance2 && distance2 < outer, vec![p, q])
                }
            };
        assert!(is_right);
        for p in points {
            assert_close(frame.back(p).distance(a.into()), r as f64);
            assert_close(frame.back(p).distance(b.into()), s as f64);
        }
    });
}

#[test]
fn a_gap_of_one_shows_beside_a_billion() {
    let big = Circle::new(Point::new(0, 0), 1e9);
    let small = |x| circle_intersection(big, Circle::new(Point::new(x, 0), 2.0));
    assert_eq!(small(1_000_000_003), CircleIntersection::Apart);
    assert_eq!(small(1_000_000_002), CircleIntersection::TangentOutside(RealPoint::new(1e9, 0.0)));
    let CircleIntersection::Crossing(_, upper) = small(1_000_000_001) else { panic!() };
    assert_close(upper.y, 3f64.sqrt());
}
