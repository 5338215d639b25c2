use super::*;

#[test]
fn rectangle_sums() {
    seeded(300, |random| {
        let (rows, cols) = (random.range(1..6), random.range(0..6));
        let table: Vec<Vec<u32>> =
            (0..rows).map(|_| (0..cols).map(|_| random.range(0..99)).collect()).collect();
        let (rows, cols) = (span(random, rows), span(random, cols));
        let sum: u32 = table[rows.clone()].iter().flat_map(|row| &row[cols.clone()]).sum();
        assert_eq!(PrefixSums2d::new(table).sum(rows, cols), sum);
    });
    assert_eq!(PrefixSums2d::new([[0; 0]; 0]).sum(.., ..), 0);
}
