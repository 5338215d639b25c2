use super::*;

/// Whether the face is strictly convex, and holds every point of its plane.
fn is_whole_face(points: &[Point3], face: &[usize], normal: Point3) -> bool {
    edges_of(face).into_iter().all(|(from, to)| {
        let (a, b) = (points[from], points[to]);
        let depth = |p: Point3| (b - a).cross(p - a).dot(normal);
        normal.dot(b - a) == 0
            && points.iter().all(|&p| normal.dot(p - a) != 0 || depth(p) >= 0)
            && face.iter().all(|&at| at == from || at == to || depth(points[at]) > 0)
    })
}

#[test]
fn hulls_of_every_dimension() {
    seeded(400, |random| {
        let (most, rank) = (*random.pick(&[4, 10, 50]), random.range(0..8));
        let squash = |p: Point3| match rank {
            0 => Point3::new(p.x, -p.x, 1),
            1 => Point3::new(p.x, p.y, -p.x),
            2 => Point3::new(0, p.y, p.z),
            _ => p,
        };
        let points = Vec::from_iter((0..random.range(0..=most)).map(|_| squash(point3(random))));
        let (scale, shift) = *random.pick(&[(1, 0), (2 * SCALE, 0), (3, 999_999_994)]);
        let placed =
            Vec::from_iter(points.iter().map(|&p| p * scale + Point3::new(shift, -shift, shift)));
        let normal = |face: &[usize]| {
            (points[face[1]] - points[face[0]]).cross(points[face[2]] - points[face[0]])
        };
        match convex_hull3(&placed) {
            Hull3::Empty => assert!(points.is_empty()),
            Hull3::Single(at) => assert!(at == 0 && points.iter().all(|&p| p == points[0])),
            Hull3::Collinear(from, to) => {
                let (a, b) = (points[from], points[to]);
                assert!(
                    a != b
                        && points
                            .iter()
                            .all(|&p| a.distance(p) + p.distance(b) < a.distance(b) + 1e-9)
                );
            }
            Hull3::Flat(face) => {
                assert!(points.iter().all(|&p| normal(&face).dot(p - points[0]) == 0));
                assert!(is_whole_face(&points, &face, normal(&face)));
            }
            Hull3::Solid(faces) => {
                for face in &faces {
                    assert!(points.iter().all(|&p| normal(face).dot(p - points[face[0]]) <= 0));
                    assert!(is_whole_face(&points, face, normal(face)));
                    assert!(face.iter().all(|&at| !points[..at].contains(&points[at])));
                }
                // The surface is closed, and covered once.
                let edges = sorted(faces.iter().flat_map(|face| edges_of(face)));
                assert_eq!(edges, sorted(edges.iter().map(|&(a, b)| (b, a))));
                assert!(faces.len() > 3 && edges.windows(2).all(|pair| pair[0] != pair[1]));
            }
        }
    });
}
