use super::*;

#[test]
fn real_lines() {
    seeded(3000, |random| {
        let (frame, (a, b), (c, d)) = (Frame::new(random), line(random), line(random));
        let (first, second) = (frame.line((a, b)), frame.line((c, d)));
        match (first.intersection(second), solved((a, b), (c, d))) {
            (LineIntersection::At(found), Some(expected)) => {
                frame.assert_at(found, rounded(expected))
            }
            (LineIntersection::Same, None) => assert_eq!(turn(a, b, c), Turn::Straight),
            (LineIntersection::Parallel, None) => assert_ne!(turn(a, b, c), Turn::Straight),
            other => panic!("{other:?}"),
        }
        let foot = rounded(solved((a, b), (c, c + Point::new(a.y - b.y, b.x - a.x))).unwrap());
        frame.assert_at(first.project(second.from), foot);
        frame.assert_at(first.reflect(second.from), foot + (foot - c.into()));
        let signed = foot.distance(c.into()) * turn(a, b, c) as i32 as f64;
        assert_close(first.signed_distance(second.from) / frame.scale, signed);
        assert_close(
            first.shifted_left(frame.scale).signed_distance(second.from) / frame.scale,
            signed - 1.0,
        );
        // Multiplying by 2 + i, and shifting, is such a map.
        let map = |p: Point| Point::new(2 * p.x - p.y, p.x + 2 * p.y) + d;
        frame.assert_at(first.map_onto(frame.line((map(a), map(b))), second.from), map(c));
    });
}
