use super::*;

#[test]
fn planes_agree_with_integers() {
    seeded(3000, |random| {
        let (frame, flat) = (Frame::new(random), random.range(0..2));
        let shift = RealPoint3::new(frame.shift.x, frame.shift.y, frame.shift.x);
        let at = |p: Point3| RealPoint3::from(p) * frame.scale + shift;
        let back = |p: RealPoint3| (p - shift) / frame.scale;
        let lift = Point3::new(0, 0, random.range(0..2));
        let [a, b, c, d, e, f] =
            [0; 6].map(|_| point3(random)).map(|p| Point3::new(p.x, p.y, p.x + p.z * flat));
        let [d, e, f] = [d, e, f].map(|p| p + lift);
        let (normal, zero) = ((b - a).cross(c - a), Point3::default());
        let Some(plane) = Plane::through(at(a), at(b), at(c)) else {
            return assert_eq!(normal, zero);
        };
        let height = |p: RealPoint3| (back(p) - a.into()).dot(normal.into());
        assert_eq!(plane.side(at(d)), normal.dot(d - a).cmp(&0));
        assert_close(height(plane.project(at(d))), 0.0);
        assert_close(height(plane.reflect(at(d))), -normal.dot(d - a) as f64);
        assert_close((back(plane.reflect(at(d))) - d.into()).cross(normal.into()).length(), 0.0);
        let [p, q, r] = [a, b, c].map(|corner| plane.coordinates(at(corner)) / frame.scale);
        assert_close(p.length() + q.distance(RealPoint::new(a.distance(b), 0.0)), 0.0);
        assert_close(q.cross(r), normal.distance(zero));
        assert_close(
            back(plane.point_at(plane.coordinates(at(d)))).distance(back(plane.project(at(d)))),
            0.0,
        );
        let Some(other) = Plane::through(at(d), at(e), at(f)) else { return };
        let is_on = normal.dot(d - a) == 0;
        match plane.line_intersection((at(d), at(e))) {
            PlaneIntersection::At(p) => {
                assert_ne!(normal.dot(e - d), 0);
                assert_close(height(p), 0.0);
                assert_close((back(p) - d.into()).cross((e - d).into()).length(), 0.0);
            }
            level => {
                assert_eq!((normal.dot(e - d), level == PlaneIntersection::Contained), (0, is_on))
            }
        }
        let other_normal = (e - d).cross(f - d);
        match plane.plane_intersection(other) {
            PlaneIntersection::At((p, q)) => {
                assert!(normal.cross(other_normal) != zero && p != q);
                for end in [p, q] {
                    assert_close(height(end), 0.0);
                    assert_close((back(end) - d.into()).dot(other_normal.into()), 0.0);
                }
            }
            level => assert_eq!(
                (normal.cross(other_normal), level == PlaneIntersection::Contained),
                (zero, is_on)
            ),
        }
    });
}
