use super::*;

#[test]
fn the_smallest_circle_matches_every_candidate() {
    seeded(300, |random| {
        let (mut points, place, frame) = (cloud(random), placement(random), Frame::new(random));
        points.truncate(8);
        let mut centres = vec![];
        for (i, &a) in points.iter().enumerate() {
            for (j, &b) in points[..=i].iter().enumerate() {
                centres.push((Fraction::new(a.x + b.x, 2), Fraction::new(a.y + b.y, 2)));
                centres.extend(points[..j].iter().filter_map(|&c| circumcentre(a, b, c)));
            }
        }
        let reach = |centre| points.iter().map(|&p| exact_distance2(centre, p)).max().unwrap();
        let found = enclosing_circle(&Vec::from_iter(points.iter().map(|&p| place(p))));
        let real = enclosing_circle_real(&Vec::from_iter(points.iter().map(|&p| frame.at(p))));
        let Some((radius2, centre)) = centres.into_iter().map(|c| (reach(c), c)).min() else {
            return assert!(found.is_none() && real.is_none());
        };
        let (found, real) = (found.unwrap(), real.unwrap());
        assert!(found.support().iter().all(|&at| exact_distance2(centre, points[at]) == radius2));
        for p in points.iter().copied().chain(cloud(random)) {
            assert_eq!(
                found.locate(place(p)),
                location_of(exact_distance2(centre, p).cmp(&radius2))
            );
        }
        frame.assert_at(real.centre, rounded(centre));
        assert_close(real.radius / frame.scale, radius2.to_f64().sqrt());
        let wide = enclosing_circle(&scaled(&points)).unwrap().to_circle();
        assert_close((wide.centre / SCALE as f64).distance(rounded(centre)), 0.0);
        assert_close(wide.radius / SCALE as f64, radius2.to_f64().sqrt());
    });
}
