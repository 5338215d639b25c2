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

#[test]
fn pieces_of_many_sequences_are_cut_and_joined() {
    seeded(150, |random| {
        // Each piece, the family whose handles it uses, and its values with their handles.
        let mut pieces = Vec::new();
        let mut handle_counts = Vec::new();
        for _ in 0..40 {
            if pieces.len() < 2 || random.chance(0.2) {
                let most = *random.pick(&[1, 4, 15]);
                let values = letters(random, most);
                let row = SplayTree::with_queries(values.clone(), String::new(), joined);
                handle_counts.push(values.len());
                pieces.push((
                    row,
                    handle_counts.len() - 1,
                    Vec::from_iter(values.into_iter().zip(0..)),
                ));
            }
            let (mut row, family, mut plain) = pieces.swap_remove(random.range(0..pieces.len()));
            let range = span(random, plain.len());
            match random.range(0..5) {
                0 => pieces.push((row.split_off(range.end), family, plain.split_off(range.end))),
                1 => {
                    row.reverse(range.clone());
                    plain[range].reverse();
                }
                2 => {
                    assert_eq!(row.insert(range.end, "!".into()), handle_counts[family]);
                    plain.insert(range.end, ("!".into(), handle_counts[family]));
                    handle_counts[family] += 1;
                }
                _ if !pieces.is_empty() => {
                    let (last, guest) = (pieces.len() - 1, pieces[pieces.len() - 1].1);
                    for piece in
                        pieces.iter_mut().filter(|piece| piece.1 == guest && guest != family)
                    {
                        piece.1 = family;
                        for item in &mut piece.2 {
                            item.1 += handle_counts[family];
                        }
                    }
                    if guest != family {
                        handle_counts[family] += handle_counts[guest];
                    }
                    let (other, _, rest) = pieces.remove(last);
                    row.append(other);
                    plain.extend(rest);
                }
                _ => {}
            }
            pieces.push((row, family, plain));
            for (row, family, plain) in &mut pieces {
                let values = Vec::from_iter(plain.iter().map(|item| item.0.clone()));
                let range = span(random, plain.len());
                assert_eq!(row.query(range.clone()), values[range].concat());
                if handle_counts[*family] > 0 {
                    let handle = random.range(0..handle_counts[*family]);
                    assert_eq!(
                        row.position(handle),
                        plain.iter().position(|item| item.1 == handle)
                    );
                }
                if random.chance(0.2) {
                    assert_eq!((row.to_vec(), row.len()), (values, plain.len()));
                }
            }
        }
    });
}

#[test]
fn new_pieces_at_either_end_take_few_steps() {
    for is_in_front in [true, false] {
        let steps = std::cell::Cell::new(0);
        let counted = |a: usize, b: usize| {
            steps.set(steps.get() + 1);
            a + b
        };
        let mut all = SplayTree::with_queries([], 0, counted);
        for value in 0..1 << 14 {
            let mut piece = SplayTree::with_queries([value], 0, counted);
            if is_in_front {
                std::mem::swap(&mut all, &mut piece);
            }
            all.append(piece);
        }
        assert_eq!(all.query(..), (0..1 << 14).sum());
        assert_eq!(all.position(77), Some(77));
        assert!(steps.get() < 100 << 14, "{} steps", steps.get());
    }
}

#[test]
fn updates_need_no_queries_and_a_clone_is_apart() {
    let mut row = SplayTree::with_updates([1, 2, 3], |by, value, _| by * value, |f, g| f * g);
    row.apply(1.., 10);
    let mut copy = row.clone();
    copy.reverse(..);
    copy.apply(..2, 2);
    row.append(copy);
    assert_eq!(row.to_vec(), [1, 20, 30, 60, 40, 1]);
}
