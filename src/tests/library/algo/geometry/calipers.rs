use super::*;

#[test]
fn rectangles_match_every_direction() {
    seeded(300, |random| {
        let (mut points, place) = (cloud(random), placement(random));
        points.truncate(8);
        let placed = Vec::from_iter(points.iter().map(|&p| place(p)));
        let unit = place(Point::new(0, 0)).distance(place(Point::new(1, 0)));
        let steps = points.iter().flat_map(|&a| points.iter().map(move |&b| b - a));
        let (mut area, mut width) = (f64::MAX, f64::MAX);
        for step in steps.filter(|&step| step != Point::default()).chain([Point::new(1, 0)]) {
            let [along, across] = [step, Point::new(-step.y, step.x)].map(|way| {
                let reaches =
                    sorted(points.iter().map(|p| p.dot(way)).chain(points.is_empty().then_some(0)));
                (reaches[reaches.len() - 1] - reaches[0]) as f64 / way.distance(Point::default())
            });
            (area, width) = (area.min(along * across), width.min(across));
        }
        assert_close(least_width(&placed) / unit, width);
        let Some(best) = smallest_rectangle(&placed) else { return assert!(points.is_empty()) };
        assert_close(best.area() / unit / unit, area);
        assert_close(polygon_area(&best.corners) / unit / unit, area);
        assert_close(perimeter(&best.corners), best.perimeter());
        for (a, b) in sides_of(&best.corners.map(RealPoint::from)) {
            assert!(placed.iter().all(|&p| turn_real(a, b, p.into()) != Turn::Right));
        }
    });
}
