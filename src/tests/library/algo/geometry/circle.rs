use super::*;

#[test]
fn circles_of_triangles() {
    seeded(2000, |random| {
        let (frame, corners) = (Frame::new(random), [0; 4].map(|_| line(random).0));
        let [a, b, c, p] = corners.map(|corner| frame.at(corner));
        let Some(centre) = circumcentre(corners[0], corners[1], corners[2]) else {
            return assert_eq!(
                (Circle::through(a, b, c), Circle::inscribed(a, b, c)),
                (None, None)
            );
        };
        let outer = Circle::through(a, b, c).unwrap();
        frame.assert_at(outer.centre, rounded(centre));
        assert_close(
            outer.radius / frame.scale,
            exact_distance2(centre, corners[0]).to_f64().sqrt(),
        );
        let inner = Circle::inscribed(a, b, c).unwrap();
        for (from, to) in edges_of(&[a, b, c]) {
            assert_close(distance_to_segment((from, to), inner.centre) / inner.radius, 1.0);
        }
        let (centre, radius) = disc(random);
        let expected = location_of(centre.distance2(corners[3]).cmp(&(radius * radius)));
        assert_eq!(frame.circle((centre, radius)).locate(p), expected);
    });
}
