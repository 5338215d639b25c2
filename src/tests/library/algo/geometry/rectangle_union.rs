use super::*;

#[test]
fn the_union_is_its_cells() {
    seeded(500, |random| {
        let rectangles = Vec::from_iter((0..random.range(0..8)).map(|_| rectangle(random)));
        let mut covered = sorted(rectangles.iter().flat_map(|&corners| cells(corners)));
        covered.dedup();
        let place = placement(random);
        let unit = place(Point::new(0, 0)).distance2(place(Point::new(1, 0)));
        let placed = Vec::from_iter(rectangles.iter().map(|&(a, b)| (place(a), place(b))));
        assert_eq!(rectangle_union_area(&placed), covered.len() as i64 * unit);
    });
}
