use super::*;

#[test]
fn tangents_touch_both() {
    seeded(3000, |random| {
        let (frame, (a, r), (b, s)) = (Frame::new(random), disc(random), disc(random));
        let (first, second) = (frame.circle((a, r)), frame.circle((b, s)));
        for (found, s) in [
            (outer_tangents(first, second), s),
            (inner_tangents(first, second), -s),
            (point_tangents(first, second.centre), 0),
        ] {
            assert_eq!(found == Tangents::Same, a == b && r == s);
            let lines = match found {
                Tangents::Same => continue,
                Tangents::Empty => vec![],
                Tangents::One(line) => vec![line],
                Tangents::Two(left, right) => {
                    assert!(r == 0 || (left.from - right.from).cross((b - a).into()) < 0.0);
                    assert_close(frame.back(left.to).distance(b.into()), s.abs() as f64);
                    vec![left, right]
                }
            };
            let count = (a.distance2(b) - (r - s).pow(2)).signum() + 1;
            assert_eq!(lines.len() as i64, if r == 0 && s == 0 { 1 } else { count });
            for line in lines {
                let [to_a, to_b] =
                    [first, second].map(|c| line.signed_distance(c.centre) / frame.scale);
                assert_close(frame.back(line.from).distance(a.into()), r as f64);
                assert_close(to_a.abs(), r as f64);
                assert_close((to_a - to_b).abs(), (r - s).abs() as f64);
            }
        }
    });
}
