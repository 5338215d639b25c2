use super::*;

#[test]
fn additions_to_ranges_and_rectangles() {
    seeded(200, |random| {
        let (rows, cols) = (random.range(0..5), random.range(0..5));
        let (mut line, mut plane) = (Differences::zeros(cols), Differences2d::zeros(rows, cols));
        let (mut sums, mut table) = (vec![0; cols], vec![vec![0; cols]; rows]);
        for _ in 0..6 {
            let (down, across, amount) =
                (span(random, rows), span(random, cols), random.range(-9..9));
            line.add(across.clone(), amount);
            plane.add(down.clone(), across.clone(), amount);
            for row in table[down].iter_mut().chain([&mut sums]) {
                for cell in &mut row[across.clone()] {
                    *cell += amount;
                }
            }
        }
        assert_eq!(line.into_values(), sums);
        assert_eq!(plane.into_values(), table);
    });
}
