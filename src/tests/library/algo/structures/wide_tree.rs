use super::*;
use std::collections::BTreeMap;

#[test]
fn any_keys_are_combined_in_order() {
    seeded(100, |random| {
        let (mut tree, mut plain) = (WideTree::new(String::new(), joined), BTreeMap::new());
        let key = |random: &mut Random| {
            random.pick(&[i64::MIN, -8, 0, 1 << 40, i64::MAX - 7]) + random.range(0..8)
        };
        for _ in 0..30 {
            let [a, b] = [0; 2].map(|_| key(random));
            let keys = a.min(b)..=a.max(b);
            assert_eq!(
                tree.query(keys.clone()),
                plain.range(keys).map(|entry| String::clone(entry.1)).collect::<String>()
            );
            let (at, new) = (key(random), letter(random));
            tree.set(at, new.clone());
            plain.insert(at, new);
        }
        assert_eq!(tree.query(..), plain.into_values().collect::<String>());
    });
}
