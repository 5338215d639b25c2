use super::*;

#[test]
fn a_staircase_is_its_cells() {
    seeded(300, |random| {
        let (frame, heights) = (Frame::new(random), values(random, 5, 1..5i64));
        let (mut corners, mut squares) =
            (vec![Point::new(heights.len() as i64, 0), Point::new(0, 0)], vec![]);
        for (x, &y) in (0..).zip(&heights) {
            corners.extend([Point::new(x, y), Point::new(x + 1, y)]);
            squares.extend(cells((Point::new(x, 0), Point::new(x + 1, y))));
        }
        if random.chance(0.5) {
            corners.reverse();
        }
        let polygon = Vec::from_iter(corners.iter().map(|&p| frame.at(p)));
        let steps: i64 =
            edges_of(&corners).iter().map(|(a, b)| (a.x - b.x + a.y - b.y).abs()).sum();
        assert_close(perimeter(&polygon) / frame.scale, steps as f64);
        assert_close(polygon_area(&polygon) / frame.scale.powi(2), squares.len() as f64);
        let Some(centroid) = polygon_centroid(&polygon) else { return assert!(squares.is_empty()) };
        let sum = RealPoint::from(squares.iter().fold(Point::new(0, 0), |sum, &cell| sum + cell));
        frame.assert_at(centroid, sum / squares.len() as f64 + RealPoint::new(0.5, 0.5));
    });
    assert_eq!(polygon_centroid(&[0.1, 0.2, 0.7].map(|x| RealPoint::new(x, 3.0 * x))), None);
}
