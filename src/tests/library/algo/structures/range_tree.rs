use super::*;

#[test]
fn a_rectangles_ranges_have_each_of_its_points_once() {
    seeded(150, |random| {
        let points = Vec::from_iter(
            values(random, 20, 0..8usize).into_iter().map(|x| (x, random.range(0..8usize))),
        );
        let tree = RangeTree::new(points.clone());
        let order = tree.order();
        for point in 0..points.len() {
            assert!(tree.positions(point).eq((0..tree.len()).filter(|&at| order[at] == point)));
        }
        for _ in 0..10 {
            let (xs, ys) = (span(random, 8), span(random, 8));
            let inside = (0..points.len())
                .filter(|&at| xs.contains(&points[at].0) && ys.contains(&points[at].1));
            assert_eq!(
                sorted(tree.ranges(xs.clone(), ys.clone()).flatten().map(|at| order[at])),
                sorted(inside)
            );
        }
    });
}
