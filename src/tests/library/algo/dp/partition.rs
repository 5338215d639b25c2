use super::*;

#[test]
fn each_number_of_parts_with_its_cuts() {
    seeded(300, |random| {
        let (n, cost) = range_cost(random);
        for (parts, least) in partitions(n, &cost).into_iter().enumerate() {
            let found = best_partition(n, parts, |l, r| {
                assert!(l < r);
                cost(l, r)
            });
            assert_eq!(found.as_ref().map(|found| found.0), least);
            if let Some((total, cuts)) = found {
                assert_eq!((cuts.len(), cuts[0], cuts[parts]), (parts + 1, 0, n));
                assert!(cuts.windows(2).all(|pair| pair[0] < pair[1]));
                assert_eq!(cuts.windows(2).map(|pair| cost(pair[0], pair[1])).sum::<i64>(), total);
            }
        }
    });
}
