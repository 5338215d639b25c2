use super::*;

#[test]
fn every_pair_out_of_order_counts() {
    seeded(300, |random| {
        let items = values(random, 30, 0..9);
        let after =
            |at: usize| items[at..].iter().filter(|&&later| later < items[at]).count() as u64;
        assert_eq!(inversions(&items), (0..items.len()).map(after).sum());
    });
}
