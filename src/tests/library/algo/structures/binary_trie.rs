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
