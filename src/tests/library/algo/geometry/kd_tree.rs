use super::*;

#[test]
fn searches_match_scans() {
    seeded(500, |random| {
        let place = placement(random);
        let points = Vec::from_iter(cloud(random).into_iter().map(place));
        let tree = KdTree::new(&points);
        for k in [0, 1, 2, 5, 40] {
            let (a, b) = (place(point(random)), place(point(random)));
            let (found, distance) = (tree.k_nearest(a, k), |at: usize| points[at].distance2(a));
            let all = sorted((0..points.len()).map(distance));
            assert_eq!(tree.nearest(a).map(distance), all.first().copied());
            assert_eq!(
                Vec::from_iter(found.iter().map(|&at| distance(at))),
                all[..k.min(all.len())]
            );
            assert!(sorted(found).windows(2).all(|pair| pair[0] != pair[1]));
            let is_in = |p: Point| (p.x - a.x) * (p.x - b.x) <= 0 && (p.y - a.y) * (p.y - b.y) <= 0;
            let inside = Vec::from_iter((0..points.len()).filter(|&at| is_in(points[at])));
            assert_eq!(tree.count_in_rectangle((a, b)), inside.len());
            assert_eq!(sorted(tree.in_rectangle((a, b))), inside);
        }
    });
}

#[test]
fn rings_and_strips_that_make_it_walk() {
    seeded(6, |random| {
        let (n, is_ring) = (400, random.chance(0.6));
        let mut points = Vec::from_iter((0..n).map(|at| {
            let ring = RealPoint::polar(1e6, at as f64);
            let strip = Point::new(2500, -2500) * (at - n / 2);
            if is_ring {
                Point::new(ring.x as i64, ring.y as i64)
            } else {
                strip
            }
        }));
        points.extend_from_within(..20);
        let (tree, far) = (KdTree::new(&points), if is_ring { 0 } else { 900_000_000 });
        for _ in 0..400 {
            let (from, k) =
                (point(random) * 99 + Point::new(far, far), *random.pick(&[1, 1, 5, 30]));
            let distance = |at: usize| points[at].distance2(from);
            let found = tree.k_nearest(from, k);
            assert!(found.windows(2).all(|pair| distance(pair[0]) <= distance(pair[1])));
            let last = distance(found[k - 1]);
            let nearer = found.iter().filter(|&&at| distance(at) < last).count();
            assert_eq!((0..points.len()).filter(|&at| distance(at) < last).count(), nearer);
            assert!(sorted(found).windows(2).all(|pair| pair[0] != pair[1]));
        }
    });
}
