//! A call that makes no sense, or whose answer would not fit, says why.

use super::*;

#[test]
fn points_that_are_too_far_apart() {
    let message = "the points are too far apart: keep coordinates within 10^9";
    let far = [(0, 0), (4_000_000_000, 0), (0, 4_000_000_000)].map(Point::from);
    refuses(message, || closest_pair(&far));
    refuses(message, || enclosing_circle(&far));
    refuses(message, || Delaunay::new(&far));
    refuses(message, || euclidean_mst(&far));
    refuses(message, || locate_in_circumcircle(far, far[0]));
    refuses(message, || half_plane_intersection(&Vec::from_iter(sides_of(&far))));
    refuses(message, || polygon_union_area(&[far]));
    refuses(message, || KdTree::new(&far[..1]).nearest(far[1]));
    let solid = far.map(|p| Point3::new(p.x, p.y, 0));
    refuses(message, || convex_hull3(&solid));
    refuses(message, || surface_area(&solid, &[[0, 1, 2]]));
    refuses(message, || sixfold_polyhedron_volume(&solid, &[[0, 1, 2]]));
}

#[test]
fn large_coordinates_that_need_no_refusal() {
    let far = [(0, 0), (4, 0), (0, 3), (1, 1)].map(|p| Point::from(p) * 200_000_000_000);
    assert_eq!((furthest_pair(&far), far[1].distance(far[2])), (Some((1, 2)), 1e12));
    assert_eq!(least_width(&far), 48e10);
    assert!(compare_angles(far[1], far[2]).is_lt());
    assert_eq!(minkowski_sum(&far, &far), [far[0], far[1] * 2, far[2] * 2]);
    let middle = RationalPoint::from(far[3]);
    assert_eq!(
        intersection((far[0], far[3] * 2), (far[3] - far[1], far[3] + far[1])),
        Intersection::At(middle)
    );
    let shifted = [(0, 0), (9, 9), (1, 2)].map(|p| Point::from(p) + far[1]);
    assert_eq!((closest_pair(&shifted), doubled_area(&shifted)), (Some((0, 2)), 9));
}

#[test]
fn results_that_do_not_fit() {
    let [o, x, y] = [(0, 0), (1 << 60, 0), (0, 1 << 60)].map(Point::from);
    refuses("a coordinate is 2^62 or more in size", || convex_hull(&[Point::new(0, i64::MIN)]));
    refuses("a coordinate is 2^61 or more in size", || manhattan_mst(&[x * 2]));
    refuses("twice the area does not fit i64", || doubled_area(&[o, x, y]));
    refuses("twice the area does not fit i64", || lattice_points(&[o, x, y]));
    refuses("the crossing does not fit 128 bits", || line_intersection((o, x + y), (x, y)));
    refuses("the crossing does not fit 128 bits", || intersection((o, x + y), (x, y)));
    refuses("the area does not fit i64", || rectangle_union_area(&[(o, x + Point::new(0, 8))]));
    refuses("two y coordinates are 2^32 or more apart", || rectangle_union_area(&[(o, y)]));
}

#[test]
fn figures_that_are_none() {
    let [o, x, y] = [(0, 0), (1, 0), (0, 1)].map(Point::from);
    let message = "a line needs two different points";
    refuses(message, || RealLine::new(o, o));
    refuses(message, || line_intersection((o, x), (y, y)));
    refuses(message, || half_plane_intersection(&[(x, x)]));
    refuses(message, || hull_line_intersection(&[o], (x, x)));
    let floor = Plane::through((0, 0, 0), (1, 0, 0), (0, 1, 0)).unwrap();
    refuses(message, || floor.line_intersection(((1, 1, 1), (1, 1, 1))));
    refuses("the radius is negative or NaN", || Circle::new(o, -1.0));
    refuses("the denominator is zero", || RationalPoint::new(1, 1, 0));
    refuses("the three points are on one line", || locate_in_circumcircle([o, x, x * 2], y));
    refuses("the polygon has no area", || lattice_points(&[o, x]));
    refuses("a point is not finite", || enclosing_sphere(&[(0.0, f64::NAN, 0.0), (1.0, 1.0, 1.0)]));
    refuses("the hull is empty", || extreme_corner(&[], x));
    refuses("the hull runs clockwise", || extreme_corner(&[o, y, x], x));
    refuses("the hull runs clockwise", || locate_in_convex(&[o, y, x], x));
    refuses("the hull runs clockwise", || hull_tangents(&[o, y, x], x));
    refuses("the hull runs clockwise", || hull_line_intersection(&[o, y, x], (x, y)));
}

#[test]
fn a_nan_decides_nothing() {
    let [o, x, y] = [(0, 0), (1, 0), (0, 1)].map(RealPoint::from);
    let (lost, message) = (o.unit(), "a point is not finite");
    refuses(message, || turn_real(o, x, lost));
    refuses(message, || RealLine::new(o, lost));
    refuses(message, || Circle::through(o, lost, x));
    refuses(message, || intersection_real((o, x), (y, lost)));
    refuses(message, || cut_polygon(&[o, y, lost], RealLine::new(o, x)));
    refuses(message, || distance_between_segments((o, x), (y, lost)));
    refuses(message, || polygon_centroid(&[o, x, lost]));
    refuses(message, || enclosing_circle_real(&[o, lost, x]));
    let [a, b, c] = [o, x, y].map(|p| RealPoint3::new(p.x, p.y, 0.0));
    refuses(message, || Plane::through(a, b, a.unit()));
    refuses(message, || Plane::through(a, b, c).unwrap().side(a.unit()));
    let (disc, adrift) = (Circle::new(o, 1.0), Circle::new(lost, 1.0));
    let message = "a point or a radius is not finite";
    refuses(message, || disc.locate(lost));
    refuses(message, || circle_intersection(disc, adrift));
    refuses(message, || outer_tangents(disc, adrift));
    refuses(message, || circle_line_intersection(adrift, RealLine::new(o, x)));
    refuses(message, || circle_polygon_area(disc, &[o, x, lost]));
    refuses(message, || circle_union_area(&[disc, adrift]));
}
