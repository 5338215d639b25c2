use super::*;

#[test]
fn multiset() {
    seeded(8, |random| {
        let top = *random.pick(&[3, 50, 2000]);
        let mut plain = sorted(values(random, 600, 0..top));
        let mut set: Multiset<usize> = plain.iter().rev().copied().collect();
        // Grow until runs split, and shrink until none is left.
        for step in 0..4500 {
            let item = random.range(0..=top);
            let rank = plain.iter().filter(|&&other| other < item).count();
            assert_eq!(set.rank(&item), rank);
            assert_eq!(set.contains(&item), plain.contains(&item));
            assert_eq!(set.at_least(&item), plain.get(rank));
            assert_eq!(set.at_most(&item), plain.iter().rfind(|&&other| other <= item));
            let wanted = item / 2..=item;
            assert_eq!(
                set.count_in(wanted.clone()),
                plain.iter().filter(|other| wanted.contains(other)).count()
            );
            let k = random.range(0..=plain.len());
            assert_eq!(set.kth(k), plain.get(k));
            assert_eq!((set.first(), set.last()), (plain.first(), plain.last()));
            assert_eq!(set.len(), plain.len());
            assert_eq!(set.is_empty(), plain.is_empty());
            if !(1200..4400).contains(&step) {
                set.insert(item);
                plain.insert(rank, item);
            } else if k < plain.len() {
                assert!(set.remove(&plain.remove(k)));
            } else {
                assert!(!set.remove(&(top + 1)));
            }
        }
        assert!(set.iter().eq(&plain));
    });
}

#[test]
fn both_ends_are_popped() {
    let mut items = Multiset::new([4, 1, 9, 1]);
    assert_eq!(
        [items.pop_first(), items.pop_last(), items.pop_last(), items.pop_first()],
        [1, 9, 4, 1].map(Some)
    );
    assert_eq!(items.pop_last(), None);
    let mut items = Multiset::new(0..1000);
    assert!((0..500).all(|k| items.pop_first() == Some(k) && items.pop_last() == Some(999 - k)));
    assert_eq!(items.pop_first(), None);
}
