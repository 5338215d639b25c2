//! Strings over a few letters, against direct comparison.

use crate::algo::*;
use ricochet::algo::*;

fn word(random: &mut Random, most: usize) -> Vec<u8> {
    let top = *random.pick(&[0, 1, 1, 2, 255]);
    let mut word = values(random, most, 0..=top);
    if random.chance(0.3) {
        let period = random.range(1..9);
        word = (0..word.len()).map(|at| word[at % period]).collect();
    }
    word
}

fn agreement(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

fn starts(text: &[u8], pattern: &[u8]) -> Vec<usize> {
    (0..=text.len()).filter(|&at| text[at..].starts_with(pattern)).collect()
}

#[test]
fn borders_matches_and_z() {
    seeded(600, |random| {
        let (text, pattern) = (word(random, 30), word(random, 5));
        let border = |end: usize| (0..end).rfind(|&length| text[..end].ends_with(&text[..length]));
        assert!(prefix_function(&text).into_iter().eq((1..=text.len()).flat_map(border)));
        assert_eq!(occurrences(&text, &pattern), starts(&text, &pattern));
        assert!(z_function(&text)
            .into_iter()
            .eq((0..text.len()).map(|at| agreement(&text, &text[at..]))));
    });
}

#[test]
fn palindromes_at_each_centre() {
    seeded(600, |random| {
        let text = word(random, 24);
        let mut longest = vec![0; (2 * text.len()).saturating_sub(1)];
        for end in 1..=text.len() {
            for start in
                (0..end).filter(|&start| text[start..end].iter().eq(text[start..end].iter().rev()))
            {
                longest[start + end - 1] = end - start;
            }
        }
        assert_eq!(palindromes(&text), longest);
    });
}

#[test]
fn suffixes_in_order() {
    seeded(2000, |random| {
        let most = *random.pick(&[6, 30, 300]);
        let text = word(random, most);
        let mut order = Vec::from_iter(0..text.len());
        order.sort_by_key(|&start| &text[start..]);
        assert_eq!([&suffix_array(&text), &suffix_array_of(&text)], [&order; 2]);
        assert!(lcp_array(&text, &order)
            .into_iter()
            .eq(order.windows(2).map(|pair| agreement(&text[pair[0]..], &text[pair[1]..]))));
    });
}

#[test]
fn fingerprints_are_equal_for_equal_strings_alone() {
    seeded(3000, |random| {
        let (a, b) = (word(random, 6), word(random, 6));
        let (first, second) = (RollingHash::new(&a), RollingHash::new(&b));
        let (x, y) = (span(random, a.len()), span(random, b.len()));
        assert_eq!(first.of(x.clone()) == second.of(y.clone()), a[x.clone()] == b[y.clone()]);
        assert_eq!(
            first.of(x.clone()) + second.of(y.clone()),
            RollingHash::new(&[&a[x], &b[y]].concat()).of(..)
        );
    });
    // These collide under a modulus of 2^64, and where items are reduced before they are hashed.
    let thue_morse = RollingHash::new(&Vec::from_iter((0..4096u32).map(|at| at.count_ones() % 2)));
    assert_ne!(thue_morse.of(..2048), thue_morse.of(2048..));
    assert_ne!(Fingerprint::single(&0u64), Fingerprint::single(&((1u64 << 61) - 1)));
}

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
fn many_patterns_at_once() {
    seeded(600, |random| {
        let patterns = Vec::from_iter((0..random.range(0..6)).map(|_| word(random, 5)));
        let (finder, text) = (AhoCorasick::new(&patterns), word(random, 30));
        let counts = Vec::from_iter(patterns.iter().map(|pattern| starts(&text, pattern).len()));
        assert_eq!(
            (finder.is_match(&text), finder.counts(&text)),
            (counts.iter().any(|&count| count > 0), counts)
        );
        let mut prefixes = vec![&[][..]];
        for (pattern, &node) in patterns.iter().zip(finder.pattern_nodes()) {
            for end in 1..=pattern.len() {
                if !prefixes.contains(&&pattern[..end]) {
                    prefixes.push(&pattern[..end]);
                }
            }
            assert_eq!(prefixes[node], pattern);
        }
        assert_eq!(finder.node_count(), prefixes.len());
        for (node, prefix) in prefixes.iter().enumerate().skip(1) {
            let suffix = (1..=prefix.len())
                .map(|start| &prefix[start..])
                .find(|suffix| prefixes.contains(suffix));
            assert_eq!(
                (prefixes[finder.parent(node)], Some(prefixes[finder.link(node)])),
                (&prefix[..prefix.len() - 1], suffix)
            );
            assert_eq!(
                finder.matches_at(node),
                patterns.iter().filter(|pattern| prefix.ends_with(pattern)).count()
            );
        }
    });
}
