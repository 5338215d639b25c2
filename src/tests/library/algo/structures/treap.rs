use super::*;

#[test]
fn treap() {
    seeded(200, |random| {
        let mut plain = letters(random, 14);
        let mut treap = Treap::new(plain.clone(), String::new(), joined);
        for _ in 0..40 {
            let (range, new) = (span(random, plain.len()), letter(random));
            assert_eq!(treap.query(range.clone()), plain[range.clone()].concat());
            let at = range.start;
            match random.range(0..6) {
                0 => {
                    treap.insert(at, new.clone());
                    plain.insert(at, new);
                }
                1 if at < plain.len() => assert_eq!(treap.remove(at), plain.remove(at)),
                2 if at < plain.len() => {
                    assert_eq!(treap.get(at), plain[at]);
                    treap.set(at, new.clone());
                    plain[at] = new;
                }
                3 => {
                    let mut tail = treap.split_off(at);
                    tail.append(treap);
                    treap = tail;
                    plain.rotate_left(at);
                }
                _ => {
                    treap.reverse(range.clone());
                    plain[range].reverse();
                }
            }
            assert_eq!(treap.to_vec(), plain.clone());
            assert_eq!(treap.len(), plain.len());
            assert_eq!(treap.is_empty(), plain.is_empty());
        }
    });
    assert!(Treap::plain(0..100_000).to_vec().into_iter().eq(0..100_000));
}

#[test]
fn new_pieces_at_either_end_keep_it_shallow() {
    for is_in_front in [true, false] {
        let steps = std::cell::Cell::new(0);
        let counted = |a: usize, b: usize| {
            steps.set(steps.get() + 1);
            a + b
        };
        let mut all = Treap::new([], 0, counted);
        for value in 0..1 << 15 {
            let mut piece = Treap::new([value], 0, counted);
            if is_in_front {
                std::mem::swap(&mut all, &mut piece);
            }
            all.append(piece);
        }
        assert_eq!(all.query(..), (0..1 << 15).sum());
        // Up to four steps for each node on an edge of the tree, which has about ten.
        assert!(steps.get() < 100 << 15, "{} steps", steps.get());
    }
}
