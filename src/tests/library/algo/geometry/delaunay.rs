use super::*;

#[test]
fn triangles_tile_the_hull_with_empty_circles() {
    seeded(400, |random| {
        let (points, place) = (cloud(random), placement(random));
        let mesh = Delaunay::new(&Vec::from_iter(points.iter().map(|&p| place(p))));
        let first = |at: usize| points.iter().position(|&p| p == points[at]).unwrap();
        let (distinct, repeats): (Vec<_>, Vec<_>) =
            (0..points.len()).partition(|&at| first(at) == at);
        assert_eq!(sorted(mesh.duplicates), sorted(repeats.into_iter().map(|at| (first(at), at))));
        let (mut area, mut sides) = (0, vec![]);
        for triangle in &mesh.triangles {
            let [a, b, c] = triangle.map(|at| points[at]);
            assert_eq!(turn(a, b, c), Turn::Left);
            let centre = rounded(circumcentre(a, b, c).unwrap());
            assert!(points
                .iter()
                .all(|&p| centre.distance(p.into()) > centre.distance(a.into()) - 1e-9));
            area += doubled_area(&[a, b, c]);
            sides.extend(edges_of(triangle));
        }
        assert_eq!(area, doubled_area(&convex_hull(&points)));
        assert!(sorted(sides.clone()).windows(2).all(|pair| pair[0] != pair[1]));
        if area == 0 {
            let path = sorted(distinct.iter().map(|&at| (points[at], at)));
            sides.extend(path.windows(2).map(|pair| (pair[0].1, pair[1].1)));
        }
        let mut edges = sorted(sides.into_iter().map(|(a, b)| (a.min(b), a.max(b))));
        edges.dedup();
        assert_eq!(sorted(mesh.edges), edges);
        // Euler's formula.
        assert_eq!(edges.len() + 1, distinct.len().max(1) + mesh.triangles.len());
    });
}
