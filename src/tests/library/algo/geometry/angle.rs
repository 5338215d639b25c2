use super::*;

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
