use super::*;

#[test]
fn unions_match_inclusion_and_exclusion() {
    seeded(500, |random| {
        let mut shapes = vec![];
        for _ in 0..random.range(0..=3) {
            shapes.push(convex_hull(&[0; 4].map(|_| line(random).0)));
        }
        let mut expected = 0.0;
        for set in 1..1u32 << shapes.len() {
            let mut part = Vec::from_iter(shapes[set.ilog2() as usize].iter().map(|&p| exact(p)));
            for shape in (0..shapes.len()).filter(|at| set >> at & 1 == 1).map(|at| &shapes[at]) {
                part.truncate(if shape.len() < 3 { 0 } else { usize::MAX });
                part = edges_of(shape).into_iter().fold(part, |part, side| clipped(&part, side));
            }
            expected -= exact_area(&part) * (-1f64).powi(set.count_ones() as i32);
        }
        let place = placement(random);
        if let Some(first) = shapes.first() {
            shapes.push(first.iter().rev().copied().collect());
        }
        let placed = Vec::from_iter(
            shapes.iter().map(|shape| Vec::from_iter(shape.iter().map(|&p| place(p)))),
        );
        let unit = place(Point::new(0, 0)).distance2(place(Point::new(1, 0)));
        assert_close(polygon_union_area(&placed) / unit as f64, expected);
    });
}
