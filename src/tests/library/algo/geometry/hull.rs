use super::*;

#[test]
fn hulls() {
    seeded(500, |random| {
        let points = cloud(random);
        let hull = convex_hull(&points);
        assert_eq!(hull.first(), points.iter().min());
        assert_eq!(convex_hull(&scaled(&points)), scaled(&hull));
        assert!(hull.iter().all(|corner| points.contains(corner)));
        assert!(points.iter().all(|&p| location(&hull, p) != Location::Outside));
        let corner = |at: usize| hull[at % hull.len()];
        assert!(
            hull.len() < 3
                || (0..hull.len())
                    .all(|at| turn(corner(at), corner(at + 1), corner(at + 2)) == Turn::Left)
        );
        assert!(sorted(hull.clone()).windows(2).all(|pair| pair[0] != pair[1]));
        for _ in 0..20 {
            let p = point(random);
            assert_eq!(locate_in_convex(&scaled(&hull), p * SCALE), location(&hull, p));
        }
    });
}

#[test]
fn a_huge_hull_is_counterclockwise() {
    let far = 4_000_000_000_000_000_000;
    let corners =
        [(-far, -far), (far, -far), (far, far), (-far, far)].map(|(x, y)| Point::new(x, y));
    assert_eq!(convex_hull(&[&corners[..], &[Point::new(1, 2)]].concat()), corners);
}
