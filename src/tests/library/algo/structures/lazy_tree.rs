use super::*;

#[test]
fn lazy_tree() {
    // An update appends to each item. Nothing here commutes, and the length is checked.
    let act = |suffix: String, items: Vec<String>, len| {
        assert!(suffix.is_empty() || items.len() == len);
        items.into_iter().map(|item| item + &suffix).collect::<Vec<_>>()
    };
    seeded(300, |random| {
        let mut plain = letters(random, 18);
        let leaves = plain.iter().map(|item| vec![item.clone()]);
        let mut tree = LazyTree::new(
            leaves,
            vec![],
            String::new(),
            |a, b| [a, b].concat(),
            act,
            |new, old| old + &new,
        );
        for _ in 0..40 {
            let (range, new) = (span(random, plain.len()), letter(random));
            let items = plain[range.clone()].to_vec();
            assert_eq!(tree.query(range.clone()), items);
            match random.range(0..6) {
                0 => assert_eq!(
                    tree.extend_right(range.start, |part| items.starts_with(part)),
                    range.end
                ),
                1 => assert_eq!(
                    tree.extend_left(range.end, |part| items.ends_with(part)),
                    range.start
                ),
                2 if !range.is_empty() => {
                    assert_eq!(tree.get(range.start), items[..1]);
                    tree.set(range.start, vec![new.clone()]);
                    plain[range.start] = new;
                }
                _ => {
                    for item in &mut plain[range.clone()] {
                        *item += &new;
                    }
                    tree.apply(range, new);
                }
            }
        }
    });
}

#[test]
fn updates_need_no_queries() {
    seeded(100, |random| {
        let mut plain = letters(random, 14);
        let after = |newer: String, older: String| older + &newer;
        let act = |update, value, _| after(update, value);
        let mut tree = LazyTree::with_updates(plain.clone(), String::new(), act, after);
        for _ in 0..15 {
            let (range, new) = (span(random, plain.len()), letter(random));
            if range.start < plain.len() && random.chance(0.3) {
                tree.set(range.start, new.clone());
                plain[range.start] = new;
            } else {
                tree.apply(range.clone(), new.clone());
                plain[range].iter_mut().for_each(|value| *value += &new);
            }
            assert_eq!(format!("{tree:?}"), format!("{plain:?}"));
        }
    });
}
