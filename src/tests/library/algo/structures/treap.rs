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
