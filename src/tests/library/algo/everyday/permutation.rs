use super::*;

#[test]
fn arrangements_come_in_dictionary_order_both_ways() {
    seeded(100, |random| {
        let mut items = sorted(values(random, 5, 0..4usize));
        let mut all = all_lists(4, items.len());
        all.retain(|list| sorted(list.clone()) == items);
        for at in 1..=all.len() {
            assert_eq!(next_permutation(&mut items), at < all.len());
            assert_eq!(items, all[at % all.len()]);
        }
        for at in (0..all.len()).rev() {
            assert_eq!(previous_permutation(&mut items), at + 1 < all.len());
            assert_eq!(items, all[at]);
        }
    });
}
