use super::*;

#[test]
fn trie() {
    seeded(200, |random| {
        let (mut trie, mut words) = (Trie::new(), Vec::<Vec<u8>>::new());
        for _ in 0..30 {
            let word = word(random, 4);
            let counts = trie
                .locate(&word)
                .map_or((0, 0), |node| (trie.words_at(node), trie.words_through(node)));
            assert_eq!(
                counts,
                (
                    words.iter().filter(|other| **other == word).count(),
                    words.iter().filter(|other| other.starts_with(&word)).count()
                )
            );
            if random.chance(0.3) {
                let place = words.iter().position(|other| *other == word);
                assert_eq!(trie.remove(&word), place.map(|place| words.remove(place)).is_some());
            } else {
                assert_eq!(Some(trie.insert(&word)), trie.locate(&word));
                words.push(word);
            }
        }
        assert_eq!(
            (0..trie.node_count()).map(|node| trie.children(node).len()).sum::<usize>() + 1,
            trie.node_count()
        );
    });
}

#[test]
fn children_stay_sorted_as_they_outgrow_their_room() {
    seeded(20, |random| {
        let words = Vec::from_iter((0..200).map(|_| [random.range(0..4u8), random.range(0..70)]));
        let mut trie = Trie::new();
        let nodes = Vec::from_iter(words.iter().map(|word| trie.insert(word)));
        for &(first, node) in trie.children(0) {
            let below = words.iter().zip(&nodes).filter(|(word, _)| word[0] == first);
            let mut expected = sorted(below.map(|(word, &node)| (word[1], node)));
            expected.dedup();
            assert_eq!(trie.children(node), expected);
        }
    });
}

#[test]
fn children_stay_sorted_beyond_256_letters() {
    let (mut trie, mut expected) = (Trie::new(), Vec::new());
    for letter in Random::new(1).permutation(400) {
        expected.push((letter, trie.insert([letter])));
        expected.sort();
        assert_eq!(trie.children(0), expected);
        assert_eq!(trie.child(0, &expected[0].0), Some(expected[0].1));
    }
}
