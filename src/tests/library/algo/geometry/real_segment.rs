use super::*;

fn distance((a, b): (Point, Point), p: Point) -> f64 {
    let share = Fraction::new((p - a).dot(b - a), a.distance2(b).max(1)).clamp(0.into(), 1.into());
    exact_distance2((share * (b.x - a.x) + a.x, share * (b.y - a.y) + a.y), p).to_f64().sqrt()
}

#[test]
fn real_segments_agree_with_exact_ones() {
    seeded(3000, |random| {
        let frame = Frame::new(random);
        let [a, b, c, d] = [0; 4].map(|_| line(random).0);
        let [s, t] = [(a, b), (c, d)].map(|(p, q)| (frame.at(p), frame.at(q)));
        let ends =
            [distance((a, b), c), distance((a, b), d), distance((c, d), a), distance((c, d), b)];
        assert_close(distance_to_segment(s, t.0) / frame.scale, ends[0]);
        let mut gap = 0.0;
        match (intersection_real(s, t), intersection((a, b), (c, d))) {
            (Intersection::Empty, Intersection::Empty) => {
                gap = ends.into_iter().fold(99.0, f64::min)
            }
            (Intersection::At(p), Intersection::At(exact)) => frame.assert_at(p, exact),
            (Intersection::Overlap(p, q), Intersection::Overlap(low, high)) => {
                frame.assert_at(p, if a < b { low } else { high });
                frame.assert_at(q, if a < b { high } else { low });
            }
            other => panic!("{other:?}"),
        }
        assert_close(distance_between_segments(s, t) / frame.scale, gap);
    });
}
