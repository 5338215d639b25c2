use super::*;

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
            Intersection::At(point) => {
                let RealPoint { x, y } = point.into();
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
