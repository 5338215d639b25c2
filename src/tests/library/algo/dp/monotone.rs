use super::*;

#[test]
fn the_leftmost_minimum_of_each_row() {
    seeded(500, |random| {
        let xs = sorted(values(random, 20, -9..9i64));
        let ys = sorted(values(random, 20, -9..9i64).into_iter().chain([0]));
        let extras = Vec::from_iter(ys.iter().map(|_| random.range(0..5)));
        let cost = |row: usize, column: usize| (xs[row] - ys[column]).pow(2) + extras[column];
        let best = |row| (0..ys.len()).min_by_key(|&column| cost(row, column)).unwrap();
        assert_eq!(
            monotone_minima(xs.len(), ys.len(), cost),
            Vec::from_iter((0..xs.len()).map(best))
        );
    });
    assert!(monotone_minima(0, 0, |_, _| 0).is_empty());
}

#[test]
fn the_leftmost_minimum_of_each_band() {
    seeded(500, |random| {
        let xs = sorted(values(random, 20, -9..9i64));
        let ys = sorted(values(random, 20, -9..9i64).into_iter().chain([0]));
        let [a, b] = [0; 2].map(|_| sorted(xs.iter().map(|_| random.range(0..ys.len()))));
        let band = |row: usize| a[row].min(b[row])..=a[row].max(b[row]);
        let cost = |row: usize, column: usize| {
            assert!(band(row).contains(&column));
            (xs[row] - ys[column]).pow(2)
        };
        let best =
            (0..xs.len()).map(|row| band(row).min_by_key(|&column| cost(row, column)).unwrap());
        assert_eq!(banded_minima(xs.len(), ys.len(), band, cost), Vec::from_iter(best));
    });
}
