use super::*;

#[test]
fn many_patterns_at_once() {
    seeded(600, |random| {
        let patterns = Vec::from_iter((0..random.range(0..6)).map(|_| word(random, 5)));
        let (finder, text) = (AhoCorasick::new(&patterns), word(random, 30));
        let counts = Vec::from_iter(patterns.iter().map(|pattern| starts(&text, pattern).len()));
        assert_eq!(finder.is_match(&text), counts.iter().any(|&count| count > 0));
        assert_eq!(finder.counts(&text), counts);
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
            assert_eq!(prefixes[finder.parent(node)], &prefix[..prefix.len() - 1]);
            assert_eq!(Some(prefixes[finder.link(node)]), suffix);
            assert_eq!(
                finder.matches_at(node),
                patterns.iter().filter(|pattern| prefix.ends_with(pattern)).count()
            );
        }
    });
}
