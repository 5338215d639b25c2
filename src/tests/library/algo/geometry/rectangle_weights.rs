use super::*;

#[test]
fn sums_match_cells() {
    seeded(300, |random| {
        let weights = values(random, 6, -9..10i64);
        let rectangles = Vec::from_iter(weights.iter().map(|&weight| (rectangle(random), weight)));
        let queries = Vec::from_iter((0..random.range(0..5)).map(|_| rectangle(random)));
        let place = placement(random);
        let unit = place(Point::new(0, 0)).distance2(place(Point::new(1, 0))) as i128;
        let expected = Vec::from_iter(queries.iter().map(|&query| {
            let inside = cells(query);
            let shared =
                |corners| cells(corners).iter().filter(|cell| inside.contains(cell)).count();
            rectangles
                .iter()
                .map(|&(corners, w)| shared(corners) as i128 * w as i128 * unit)
                .sum::<i128>()
        }));
        let queries = Vec::from_iter(queries.iter().map(|&(a, b)| (place(a), place(b))));
        let wide =
            Vec::from_iter(rectangles.iter().map(|&((a, b), w)| (place(a), place(b), w as i128)));
        assert_eq!(rectangle_overlap_sums(&wide, &queries), expected);
        let residue = |value: i128| Mod::<998_244_353>::new((value % 998_244_353) as i64);
        let modular = Vec::from_iter(wide.iter().map(|&(a, b, w)| (a, b, residue(w))));
        assert_eq!(
            rectangle_overlap_sums(&modular, &queries),
            Vec::from_iter(expected.into_iter().map(residue))
        );
    });
}
