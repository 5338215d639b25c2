use super::*;

#[test]
fn runs_counts_and_mex() {
    seeded(300, |random| {
        let items = values(random, 9, -1..4i64);
        let runs = runs(items.clone());
        assert!(runs.iter().flat_map(|&(item, length)| vec![item; length]).eq(items.clone()));
        assert!(runs.windows(2).all(|two| two[0].0 != two[1].0));
        let counted = counts(items.clone()).into_iter().flat_map(|(item, count)| vec![item; count]);
        assert!(counted.eq(sorted(items.clone())));
        assert_eq!(Some(mex(items.clone()) as i64), (0..).find(|n| !items.contains(n)));
    });
    assert_eq!(pair_mut(&mut [5, 6, 7], 2, 0), (&mut 7, &mut 5));
    assert_eq!(pair_mut(&mut [5, 6, 7], 1, 2), (&mut 6, &mut 7));
}
