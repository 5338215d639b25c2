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
