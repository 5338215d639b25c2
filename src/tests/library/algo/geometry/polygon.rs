use super::*;

#[test]
fn polygons() {
    seeded(500, |random| {
        // A skyline is a simple polygon, and its area is plain to see.
        let mut heights = values(random, 7, 1..=8i64);
        heights.extend([1, random.range(1..=8)]);
        let mut polygon =
            Vec::from_iter(heights.iter().zip(-4..).map(|(height, x)| Point::new(x, height - 4)));
        polygon.extend([Point::new(heights.len() as i64 - 5, -4), Point::new(-4, -4)]);
        let area: i64 = heights.windows(2).map(|pair| pair[0] + pair[1]).sum();
        assert_eq!(doubled_area(&scaled(&polygon)), -area * SCALE * SCALE);
        for _ in 0..20 {
            let p = point(random);
            assert_eq!(locate_in_polygon(&scaled(&polygon), p * SCALE), location(&polygon, p));
        }
    });
    assert_eq!(doubled_area(&[]), 0);
}
