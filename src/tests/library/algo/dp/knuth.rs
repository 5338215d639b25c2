use super::*;

#[test]
fn every_range_and_its_cut() {
    seeded(300, |random| {
        let (n, cost) = range_cost(random);
        let merges = BestMerges::new(n, &cost);
        let mut best = vec![vec![0; n + 1]; n + 1];
        for l in (0..=n).rev() {
            for r in l..=n {
                let halves = |cut: usize| best[l][cut] + best[cut][r];
                let least = (l + 1..r).map(halves).min();
                assert_eq!(merges.cut(l..r).map(halves), least);
                best[l][r] = least.map_or(0, |least| least + cost(l, r));
                assert_eq!(merges.total(l..r), best[l][r]);
            }
        }
    });
}
