use super::*;

#[test]
fn spheres_and_rotations() {
    seeded(500, |random| {
        let [a, b, c, d] = [1.5, 3.0, 1.5, 3.0].map(|most| (2.0 * random.fraction() - 1.0) * most);
        let haversine = |angle: f64| (angle / 2.0).sin().powi(2);
        let angle = 2.0 * (haversine(a - c) + a.cos() * c.cos() * haversine(b - d)).sqrt().asin();
        assert_close(sphere_distance(7.0, (a, b), (c, d)), 7.0 * angle);
        // A third of a turn about the diagonal takes each axis to the next.
        let turned = RealPoint3::new(a, b, c)
            .rotated_about(Point3::new(2, 2, 2).into(), 120f64.to_radians());
        assert_close(turned.distance(RealPoint3::new(c, a, b)), 0.0);
    });
    assert_close(sphere_distance(1e9, (0.0, 0.0), (0.0, 1e-9)), 1.0);
}
