use super::*;

#[test]
fn each_kind_is_a_filter_over_all_lists() {
    for (n, k) in (0..6).flat_map(|n| (0..6).map(move |k| (n, k))) {
        let those = |keeps: fn(&Vec<usize>) -> bool| {
            Vec::from_iter(all_lists(n, k).into_iter().filter(keeps))
        };
        assert!(products(n, k).eq(all_lists(n, k)));
        assert!(combinations(n, k).eq(those(|list| list.windows(2).all(|two| two[0] < two[1]))));
        assert!(
            multicombinations(n, k).eq(those(|list| list.windows(2).all(|two| two[0] <= two[1])))
        );
        assert!(
            permutations(n, k).eq(those(|list| sorted(list).windows(2).all(|two| two[0] < two[1])))
        );
    }
    for mask in 0..64 {
        assert!(submasks(mask).eq((0..=mask).rev().filter(|subset| subset & !mask == 0)));
    }
}
