use super::*;

#[test]
fn searches_match_scans() {
    seeded(1000, |random| {
        let place = placement(random);
        let mut hull = Vec::from_iter(convex_hull(&cloud(random)).into_iter().map(place));
        let n = hull.len();
        hull.rotate_left(random.range(0..=n));
        for _ in 0..10 {
            let (a, b) = line(random);
            let (a, b, p) = (place(a), place(b), place(point(random)));
            if n > 0 {
                let (best, value) =
                    (extreme_corner(&hull, b - a), |at: usize| hull[at % n].dot(b - a));
                assert_eq!(Some(value(best)), (0..n).map(value).max());
                assert!(n < 3 || value(best + n - 1) < value(best));
            }
            let tangent = |wrong| {
                let clear =
                    (0..n).filter(|&at| hull.iter().all(|&c| turn(p, hull[at], c) != wrong));
                clear.min_by_key(|&at| hull[at].distance2(p))
            };
            let is_outside = locate_in_polygon(&hull, p) == Location::Outside;
            let expected = tangent(Turn::Left).zip(tangent(Turn::Right)).filter(|_| is_outside);
            assert_eq!(hull_tangents(&hull, p), expected);
            let side = |at: usize| turn(a, b, hull[at % n]);
            let edge_into = |to| (0..n).find(|&at| side(at) != to && side(at + 1) == to);
            let on_line = Vec::from_iter((0..n).filter(|&at| side(at) == Turn::Straight));
            match (
                hull_line_intersection(&hull, (a, b)),
                edge_into(Turn::Right).zip(edge_into(Turn::Left)),
            ) {
                (HullLineIntersection::Crossing { enters, leaves }, edges) => {
                    assert_eq!(Some((enters, leaves)), edges)
                }
                (HullLineIntersection::Apart, None) => assert!(on_line.is_empty()),
                (HullLineIntersection::Corner(at), None) => assert_eq!(on_line, [at]),
                (HullLineIntersection::Side(at), None) => {
                    assert_eq!(on_line, sorted([at, (at + 1) % n]))
                }
                other => panic!("{other:?}"),
            }
        }
    });
}
