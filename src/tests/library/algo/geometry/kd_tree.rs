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
