use super::*;

#[test]
fn a_splay_tree_follows_a_vector_and_its_handles() {
    seeded(150, |random| {
        let mut plain: Vec<(String, usize)> = letters(random, 12).into_iter().zip(0..).collect();
        // An update fills with one letter, so the newer of two wins.
        let fill = |letter: String, _, len| letter.repeat(len);
        let mut row = SplayTree::new(
            plain.iter().map(|item| item.0.clone()),
            String::new(),
            joined,
            fill,
            |newer, _| newer,
        );
        let mut handles = plain.len();
        for _ in 0..30 {
            let (range, new) = (span(random, plain.len()), letter(random));
            let at = range.start;
            match random.range(0..7) {
                0 => {
                    assert_eq!(row.insert(at, new.clone()), handles);
                    plain.insert(at, (new, handles));
                    handles += 1;
                }
                1 if at < plain.len() => assert_eq!(row.remove(at), plain.remove(at).0),
                2 if at < plain.len() => {
                    assert_eq!((row.get(at), row.handle_at(at)), plain[at]);
                    row.set(at, new.clone());
                    plain[at].0 = new;
                }
                3 => {
                    row.apply(range.clone(), new.clone());
                    plain[range].iter_mut().for_each(|item| item.0 = new.clone());
                }
                4 => {
                    let part: Vec<_> = plain.drain(range.clone()).collect();
                    let to = random.range(0..=plain.len());
                    row.move_range(range, to);
                    plain.splice(to..to, part);
                }
                _ => {
                    row.reverse(range.clone());
                    plain[range].reverse();
                }
            }
            let values: Vec<String> = plain.iter().map(|item| item.0.clone()).collect();
            assert_eq!(row.to_vec(), values);
            if handles > 0 {
                let handle = random.range(0..handles);
                assert_eq!(row.position(handle), plain.iter().position(|item| item.1 == handle));
            }
            let range = span(random, plain.len());
            assert_eq!(row.query(range.clone()), values[range].concat());
        }
    });
}

#[test]
fn a_long_chain_needs_no_deep_recursion() {
    let mut row = SplayTree::plain([]);
    for value in 0..30_000 {
        row.insert(value, value);
    }
    assert!(row.to_vec().into_iter().eq(0..30_000));
    assert_eq!(row.position(0), Some(0));
}

#[test]
fn sums_need_only_one_direction() {
    seeded(60, |random| {
        let mut plain = values(random, 20, 0..99usize);
        let add = |amount, sum, len| sum + amount * len;
        let mut row =
            SplayTree::new(plain.clone(), 0, |a, b| a + b, add, |f, g| f + g).commutative();
        for amount in 0..20 {
            let [added, reversed, asked] = [0; 3].map(|_| span(random, plain.len()));
            row.apply(added.clone(), amount);
            row.reverse(reversed.clone());
            for value in &mut plain[added] {
                *value += amount;
            }
            plain[reversed].reverse();
            assert_eq!(row.query(asked.clone()), plain[asked].iter().sum());
        }
    });
}
