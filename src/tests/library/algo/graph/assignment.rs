use super::*;

#[test]
fn assignment_is_the_cheapest() {
    fn least(costs: &[Vec<i64>], taken: usize) -> i64 {
        let Some((row, rest)) = costs.split_first() else { return 0 };
        (0..row.len())
            .filter(|col| taken >> col & 1 == 0)
            .map(|col| row[col] + least(rest, taken | 1 << col))
            .min()
            .unwrap()
    }
    seeded(500, |random| {
        let cols = random.range(0..7);
        let costs: Vec<Vec<i64>> = (0..random.range(0..=cols))
            .map(|_| (0..cols).map(|_| random.range(-9..9)).collect())
            .collect();
        let (total, chosen) = assignment(&costs);
        assert_eq!(total, least(&costs, 0));
        assert_eq!(costs.iter().zip(&chosen).map(|(row, &col)| row[col]).sum::<i64>(), total);
        assert!(sorted(chosen).windows(2).all(|pair| pair[0] < pair[1]));
    });
}
