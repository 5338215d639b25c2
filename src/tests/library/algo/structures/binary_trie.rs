use super::*;

#[test]
fn it_sorts_by_xor() {
    seeded(200, |random| {
        let (bits, shift) = *random.pick(&[(4, 0), (64, 60)]);
        let (mut trie, mut list) = (BinaryTrie::new(bits), Vec::new());
        for _ in 0..30 {
            let x = random.range(0..16u64) << shift;
            if random.chance(0.6) {
                trie.insert(x);
                list.push(x);
            } else {
                let found = list.iter().position(|&item| item == x).map(|at| list.remove(at));
                assert_eq!(trie.remove(x), found.is_some());
            }
            let xors = sorted(list.iter().map(|item| item ^ x));
            assert!((0..=xors.len()).all(|k| trie.kth_xor(x, k) == xors.get(k).copied()));
            assert_eq!(trie.max_xor(x), xors.last().copied());
        }
    });
}

#[test]
fn full_leaves_fork_unless_their_numbers_are_equal() {
    seeded(24, |random| {
        let (bits, top) = *random.pick(&[(0, 0), (2, 3), (9, 511), (64, 40), (64, u64::MAX)]);
        let (mut trie, mut list) = (BinaryTrie::new(bits), Vec::new());
        for step in 0..400 {
            let x = random.range(0..=top);
            if step < 200 || list.is_empty() {
                trie.insert(x);
                list.push(x);
            } else if list.contains(&x) || random.chance(0.8) {
                assert!(trie.remove(list.swap_remove(random.range(0..list.len()))));
            } else {
                assert!(!trie.remove(x));
            }
            let (xors, k) =
                (sorted(list.iter().map(|item| item ^ x)), random.range(0..=list.len()));
            assert_eq!(trie.kth_xor(x, k), xors.get(k).copied());
            assert_eq!(
                [trie.min_xor(x), trie.max_xor(x)],
                [xors.first().copied(), xors.last().copied()]
            );
            assert_eq!((trie.contains(x), trie.len()), (list.contains(&x), list.len()));
        }
    });
}
