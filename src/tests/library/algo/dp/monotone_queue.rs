use super::*;

#[test]
fn any_number_of_parts_with_its_cuts() {
    seeded(400, |random| {
        let top = *random.pick(&[1, 3, 1000]);
        let (weights, aim) = (values(random, 40, 0..=top), random.range(0..=9 * top));
        let (n, penalty) = (weights.len(), random.range(-top..=top * top));
        let cost = |l: usize, r: usize| {
            assert!(l < r);
            (weights[l..r].iter().sum::<i64>() - aim).pow(2) + penalty
        };
        let mut best = vec![0];
        for end in 1..=n {
            best.push((0..end).map(|cut| best[cut] + cost(cut, end)).min().unwrap());
        }
        let (total, cuts) = best_free_partition(n, cost);
        assert_eq!((total, cuts[0], cuts[cuts.len() - 1]), (best[n], 0, n));
        assert_eq!(cuts.windows(2).map(|part| cost(part[0], part[1])).sum::<i64>(), total);
    });
}

#[test]
fn the_calls_are_within_the_stated_cost() {
    for length in [1, 30, 1000, 100_000] {
        let (n, mut calls) = (1 << 12, 0);
        best_free_partition(n, |l, r| {
            calls += 1;
            ((r - l) as i64 - length).pow(2)
        });
        assert!(calls <= 5 * n * 12, "{calls}");
    }
}
