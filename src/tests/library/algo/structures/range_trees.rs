//! The structures over a sequence, against a `Vec`.

use crate::algo::*;
use ricochet::algo::*;

#[test]
fn fenwick_tree_and_prefix_sums() {
    seeded(200, |random| {
        let mut plain = values(random, 20, 0..9u64);
        let mut tree: Fenwick<u64> = plain.iter().copied().collect();
        for _ in 0..30 {
            let range = span(random, plain.len());
            let sum = plain[range.clone()].iter().sum();
            assert_eq!(
                (tree.sum(range.clone()), PrefixSums::new(plain.clone()).sum(range.clone())),
                (sum, sum)
            );
            let fitting = (1..=plain.len()).filter(|&end| plain[..end].iter().sum::<u64>() <= sum);
            assert_eq!(tree.longest_prefix(|prefix| prefix <= sum), fitting.count());
            if let Some(at) = range.last() {
                plain[at] = random.range(0..9);
                tree.set(at, plain[at] + 2);
                tree.add(at, 3);
                tree.subtract(at, 5);
            }
        }
    });
}

#[test]
fn rectangle_sums() {
    seeded(300, |random| {
        let (rows, cols) = (random.range(1..6), random.range(0..6));
        let table: Vec<Vec<u32>> =
            (0..rows).map(|_| (0..cols).map(|_| random.range(0..99)).collect()).collect();
        let (rows, cols) = (span(random, rows), span(random, cols));
        let sum: u32 = table[rows.clone()].iter().flat_map(|row| &row[cols.clone()]).sum();
        assert_eq!(PrefixSums2d::new(table).sum(rows, cols), sum);
    });
    assert_eq!(PrefixSums2d::new([[0; 0]; 0]).sum(.., ..), 0);
}

#[test]
fn segment_tree() {
    seeded(200, |random| {
        let mut plain = letters(random, 20);
        let mut tree = SegmentTree::new(plain.clone(), String::new(), joined);
        for _ in 0..30 {
            let range = span(random, plain.len());
            let text = plain[range.clone()].concat();
            assert_eq!(tree.query(range.clone()), text);
            assert_eq!(tree.extend_right(range.start, |part| text.starts_with(part)), range.end);
            assert_eq!(tree.extend_left(range.end, |part| text.ends_with(part)), range.start);
            if let Some(at) = range.last() {
                assert_eq!(tree.get(at), plain[at]);
                plain[at] = letter(random);
                tree.set(at, plain[at].clone());
            }
        }
    });
}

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
fn the_named_trees_and_the_sparse_table() {
    let summary = |part: &[i64]| {
        [
            part.iter().sum(),
            *part.iter().min().unwrap_or(&i64::MAX),
            *part.iter().max().unwrap_or(&i64::MIN),
        ]
    };
    seeded(200, |random| {
        let mut added = values(random, 20, -99..99);
        let mut filled = added.clone();
        let mut adders =
            [LazyTree::add_sum, LazyTree::add_min, LazyTree::add_max].map(|new| new(added.clone()));
        let mut fillers = [LazyTree::assign_sum, LazyTree::assign_min, LazyTree::assign_max]
            .map(|new| new(added.clone()));
        for _ in 0..20 {
            let (range, value) = (span(random, added.len()), random.range(-99..99));
            for at in range.clone() {
                added[at] += value;
                filled[at] = value;
            }
            let asked = span(random, added.len());
            let plain = [SegmentTree::sums, SegmentTree::minima, SegmentTree::maxima]
                .map(|new| new(added.clone()));
            for kind in 0..3 {
                adders[kind].apply(range.clone(), value);
                fillers[kind].apply(range.clone(), Some(value));
                assert_eq!(adders[kind].query(asked.clone()), summary(&added[asked.clone()])[kind]);
                assert_eq!(plain[kind].query(asked.clone()), summary(&added[asked.clone()])[kind]);
                assert_eq!(
                    fillers[kind].query(asked.clone()),
                    summary(&filled[asked.clone()])[kind]
                );
            }
            let table = SparseTable::new(added.clone(), i64::min);
            assert!(asked.is_empty() || table.query(asked.clone()) == summary(&added[asked])[1]);
        }
    });
}

#[test]
fn a_tree_can_be_a_field_and_be_shown() {
    #[derive(Clone, Debug)]
    struct Holder(SegmentTree<i64>);
    let holder = Holder(SegmentTree::new([1, 2], 0, |a, b| a + b)).clone();
    assert_eq!((holder.0.query(..), &format!("{holder:?}")[..]), (3, "Holder([1, 2])"));
}

#[test]
fn persistent_tree() {
    seeded(200, |random| {
        let mut versions = vec![letters(random, 14)];
        let mut tree = PersistentTree::new(versions[0].clone(), String::new(), joined);
        for _ in 0..30 {
            let version = random.range(0..versions.len());
            let mut plain = versions[version].clone();
            let range = span(random, plain.len());
            assert_eq!(tree.query(version, range.clone()), plain[range.clone()].concat());
            let shared = plain.iter().zip(&versions[0]).take_while(|(a, b)| a == b).count();
            assert_eq!(tree.longest_prefix([0, version], |[old, new]| old == new), shared);
            if let Some(at) = range.last() {
                assert_eq!(tree.get(version, at), plain[at]);
                plain[at] = letter(random);
                assert_eq!(tree.set(version, at, plain[at].clone()), versions.len());
                versions.push(plain);
            }
        }
    });
}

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
            assert_eq!(
                (treap.to_vec(), treap.len(), treap.is_empty()),
                (plain.clone(), plain.len(), plain.is_empty())
            );
        }
    });
    assert!(Treap::plain(0..100_000).to_vec().into_iter().eq(0..100_000));
}

#[test]
fn wavelet_matrix() {
    seeded(300, |random| {
        let top = random.range(1..40);
        let plain = values(random, 80, 0..top);
        let matrix = WaveletMatrix::new(plain.clone());
        let range = span(random, plain.len());
        let part = sorted(plain[range.clone()].to_vec());
        for (k, &value) in part.iter().enumerate() {
            assert_eq!(matrix.kth(range.clone(), k), value);
        }
        let wanted = span(random, 42);
        assert_eq!(
            matrix.count_in(range.clone(), wanted.clone()),
            part.iter().filter(|value| wanted.contains(value)).count()
        );
        assert_eq!(
            matrix.count_in(range, ..=wanted.end),
            part.iter().filter(|&&value| value <= wanted.end).count()
        );
    });
}
