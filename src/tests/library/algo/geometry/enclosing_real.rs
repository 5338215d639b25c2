use super::*;

/// The centre of the smallest sphere through the points, from the equations of its weights.
fn centre_through(points: &[Point3]) -> Option<[Fraction; 3]> {
    let arms = Vec::from_iter(points[1..].iter().map(|&p| p - points[0]));
    let dot = |a: Point3, b: Point3| a.dot(b) as i64;
    let rows =
        Vec::from_iter(arms.iter().map(|&a| Vec::from_iter(arms.iter().map(|&b| 2 * dot(a, b)))));
    let sides = Vec::from_iter(arms.iter().map(|&a| dot(a, a)));
    let (weights, whole) = crate::algo::numeric::cramer(&rows, &sides)?;
    let centre = arms.iter().zip(weights).fold(points[0] * whole, |sum, (&arm, by)| sum + arm * by);
    Some([centre.x, centre.y, centre.z].map(|part| Fraction::new(part, whole)))
}

#[test]
fn the_smallest_sphere_matches_every_candidate() {
    seeded(150, |random| {
        let (points, frame) =
            (Vec::from_iter((0..random.range(1..8)).map(|_| point3(random))), Frame::new(random));
        let reach = |[x, y, z]: [Fraction; 3]| {
            let squares = points
                .iter()
                .map(|p| (x - p.x) * (x - p.x) + (y - p.y) * (y - p.y) + (z - p.z) * (z - p.z));
            (squares.max().unwrap(), [x, y, z])
        };
        let sets = subsets(points.len()).filter(|set| (1..=4).contains(&set.len()));
        let centres = sets
            .filter_map(|set| centre_through(&Vec::from_iter(set.iter().map(|&at| points[at]))));
        let (radius2, [x, y, z]) = centres.map(reach).min().unwrap();
        let shift = RealPoint3::new(frame.shift.x, frame.shift.y, 0.0);
        let placed =
            Vec::from_iter(points.iter().map(|&p| RealPoint3::from(p) * frame.scale + shift));
        let found = enclosing_sphere(&placed).unwrap();
        assert_close(found.radius / frame.scale, radius2.to_f64().sqrt());
        let centre = RealPoint3::new(x.to_f64(), y.to_f64(), z.to_f64());
        assert_close(((found.centre - shift) / frame.scale).distance(centre), 0.0);
    });
    assert_eq!(enclosing_sphere::<Point3>(&[]), None);
}

#[test]
fn rounded_points_of_one_sphere() {
    seeded(20, |random| {
        let mut angle = || 7.0 * random.fraction();
        let ring = [0; 200].map(|_| RealPoint::polar(3.0, angle()));
        assert_close(enclosing_circle_real(&ring).unwrap().radius, 3.0);
        let tilted = ring.map(|p| RealPoint3::new(0.6 * p.x, p.y, 0.8 * p.x));
        assert_close(enclosing_sphere(&tilted).unwrap().radius, 3.0);
        let shell = [0; 200].map(|_| RealPoint3::on_sphere(angle(), angle()));
        assert_close(enclosing_sphere(&shell).unwrap().radius, 1.0);
    });
}
