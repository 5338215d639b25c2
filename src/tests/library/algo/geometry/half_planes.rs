use super::*;

/// Cuts down a box that holds every crossing. The corners are sorted, and the sides left out.
fn by_clipping(lines: &[(Point, Point)]) -> HalfPlaneRegion<Exact> {
    let far = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|(x, y)| exact(Point::new(x, y) * 2000));
    let mut corners = sorted(lines.iter().fold(far.to_vec(), |part, &line| clipped(&part, line)));
    corners.dedup();
    if corners.len() < 3 {
        HalfPlaneRegion::Empty
    } else if corners.iter().any(|&p| rounded(p).length() > 1999.0) {
        HalfPlaneRegion::Unbounded
    } else {
        HalfPlaneRegion::Polygon { corners, sides: vec![] }
    }
}

fn check<P: Copy + std::fmt::Debug>(
    lines: &[(Point, Point)],
    found: HalfPlaneRegion<P>,
    expected: &HalfPlaneRegion<Exact>,
    is_at: impl Fn(P, Exact) -> bool,
) {
    use HalfPlaneRegion::*;
    match (found, expected) {
        (Empty, Empty) | (Unbounded, Unbounded) => {}
        (Polygon { corners, sides }, Polygon { corners: expected, .. }) => {
            let meet = |(a, b): (usize, usize)| solved(lines[a], lines[b]).unwrap();
            let mut crossings = Vec::from_iter(edges_of(&sides).into_iter().map(meet));
            crossings.rotate_right(1);
            assert!(exact_area(&crossings) > 0.0 && corners.len() == sides.len());
            assert!(corners.iter().zip(&crossings).all(|(&found, &exact)| is_at(found, exact)));
            assert_eq!(&sorted(crossings), expected);
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn half_planes_match_clipping() {
    seeded(3000, |random| {
        // Most lines face one point, or nearly every region would be empty.
        let (inner, faithful) = (line(random).0, *random.pick(&[0.0, 0.9, 1.0]));
        let mut lines = Vec::from_iter((0..random.range(0..12)).map(|_| line(random)));
        for (a, b) in &mut lines {
            if turn(*a, *b, inner) == Turn::Right && random.chance(faithful) {
                std::mem::swap(a, b);
            }
        }
        let (expected, place, frame) = (by_clipping(&lines), placement(random), Frame::new(random));
        let placed = Vec::from_iter(lines.iter().map(|&(a, b)| (place(a), place(b))));
        let shift = place(Point::new(0, 0));
        let scale = place(Point::new(1, 0)).x - shift.x;
        check(&lines, half_plane_intersection(&placed), &expected, |p, (x, y)| {
            let (above_x, above_y, below) = p.lowest_terms();
            let part = |above: i128| Fraction::new(above as i64, below as i64);
            (part(above_x), part(above_y)) == (x * scale + shift.x, y * scale + shift.y)
        });
        let real = Vec::from_iter(lines.iter().map(|&line| frame.line(line)));
        check(&lines, half_plane_intersection_real(&real), &expected, |p, exact| {
            frame.back(p).distance(rounded(exact)) < 1e-6
        });
    });
}

#[test]
fn a_direction_rounded_to_both_sides_of_west_is_one() {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 0.3), (0.6, 0.1 + 0.2), (0.0, 0.3)];
    let sides = edges_of(&corners.map(|(x, y)| RealPoint::new(x, y)));
    let lines = Vec::from_iter(sides.into_iter().map(|(a, b)| RealLine::new(a, b)));
    let HalfPlaneRegion::Polygon { corners, .. } = half_plane_intersection_real(&lines) else {
        panic!()
    };
    assert_eq!(corners.len(), 4);
}
