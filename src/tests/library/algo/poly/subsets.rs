use super::*;

#[test]
fn sums_over_subsets_and_supersets_and_back() {
    for bits in [0, 3, 9] {
        let plain = small_numbers(&mut Random::new(1), 1 << bits);
        let sum_where = |counts: &dyn Fn(usize) -> bool| {
            (0..plain.len()).filter(|&set| counts(set)).map(|set| plain[set]).sum::<i64>()
        };
        let (mut below, mut above) = (plain.clone(), plain.clone());
        subset_sums(&mut below);
        superset_sums(&mut above);
        for set in 0..plain.len() {
            assert_eq!(below[set], sum_where(&|other| other & set == other));
            assert_eq!(above[set], sum_where(&|other| other & set == set));
        }
        undo_subset_sums(&mut below);
        undo_superset_sums(&mut above);
        assert!(below == plain && above == plain);
    }
}

#[test]
fn large_values_of_both_signs_cancel() {
    let mut values = [-100i8, 120, 120, -100];
    subset_sums(&mut values);
    assert_eq!(values, [-100, 20, 20, 40]);
}
