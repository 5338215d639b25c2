use super::*;

#[test]
fn rectangles_are_summed() {
    seeded(60, |random| {
        let [rows, cols] = [0; 2].map(|_| random.range(1..10usize));
        let (mut table, mut plain) = (Fenwick2d::zeros(rows, cols), vec![vec![0u32; cols]; rows]);
        for _ in 0..30 {
            let (row, col, value) =
                (random.range(0..rows), random.range(0..cols), random.range(0..99));
            if random.chance(0.5) {
                table.add(row, col, value);
                plain[row][col] += value;
            } else {
                table.set(row, col, value);
                plain[row][col] = value;
            }
            let (rows, cols) = (span(random, rows), span(random, cols));
            assert_eq!(
                table.sum(rows.clone(), cols.clone()),
                plain[rows].iter().flat_map(|row| &row[cols.clone()]).sum()
            );
        }
    });
}
