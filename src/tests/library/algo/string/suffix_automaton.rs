use super::*;

use std::collections::BTreeSet;

#[test]
fn substrings_of_a_growing_text() {
    seeded(300, |random| {
        let text = word(random, 24);
        let (mut automaton, mut seen) = (SuffixAutomaton::new(), BTreeSet::new());
        for end in 1..=text.len() {
            assert_eq!(Some(automaton.push(text[end - 1])), automaton.locate(&text[..end]));
            seen.extend((0..end).map(|start| &text[start..end]));
            assert_eq!(
                (automaton.distinct_substrings(), automaton.len()),
                (seen.len() as u64, end)
            );
        }
        let counts = automaton.occurrence_counts();
        for _ in 0..10 {
            let part = &text[span(random, text.len())];
            let (state, places) = (automaton.locate(part).unwrap(), starts(&text, part));
            assert_eq!(
                (counts[state], automaton.first_end(state)),
                (places.len(), places[0] + part.len())
            );
            assert!(part.len() <= automaton.longest(state));
            assert!(part.is_empty() || part.len() > automaton.longest(automaton.link(state)));
            let following =
                BTreeSet::from_iter(places.iter().filter_map(|at| text.get(at + part.len())));
            assert!(automaton.steps(state).iter().map(|step| &step.0).eq(following));
        }
        let other = word(random, 10);
        assert_eq!(automaton.locate(&other).is_some(), !starts(&text, &other).is_empty());
        let longest = |end| (1..=end).filter(|len| seen.contains(&other[end - len..end])).count();
        assert_eq!(automaton.match_lengths(&other), Vec::from_iter((1..=other.len()).map(longest)));
        let order = automaton.states_by_length();
        assert!(order
            .windows(2)
            .all(|pair| automaton.longest(pair[0]) <= automaton.longest(pair[1])));
        assert_eq!(sorted(order), Vec::from_iter(0..automaton.node_count()));
    });
}

#[test]
fn states_with_hundreds_of_edges_are_split() {
    seeded(3, |random| {
        // `1 0` is followed by many letters, before a 0 comes after something else.
        let mut text = Vec::from_iter(random.permutation(300).iter().flat_map(|&x| [1, 0, x + 2]));
        text.extend((0..300).map(|at| [0, 1, random.range(0..400usize)][at % 3]));
        let mut suffixes = Vec::from_iter((0..text.len()).map(|start| &text[start..]));
        suffixes.sort();
        let shared =
            |pair: &[&[usize]]| pair[0].iter().zip(pair[1]).take_while(|(a, b)| a == b).count();
        let distinct =
            text.len() * (text.len() + 1) / 2 - suffixes.windows(2).map(shared).sum::<usize>();
        let automaton = SuffixAutomaton::from_iter(text.clone());
        assert_eq!(automaton.distinct_substrings(), distinct as u64);
        assert!(automaton.match_lengths(&text[5..]).into_iter().eq(1..=text.len() - 5));
    });
}

#[test]
fn a_new_letter_takes_few_comparisons_among_thousands() {
    #[derive(Clone, PartialEq, Eq)]
    struct Counted<'a>(u32, &'a std::cell::Cell<usize>);
    impl Ord for Counted<'_> {
        fn cmp(&self, other: &Self) -> std::cmp::Ordering {
            self.1.set(self.1.get() + 1);
            self.0.cmp(&other.0)
        }
    }
    impl PartialOrd for Counted<'_> {
        fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
            Some(self.cmp(other))
        }
    }
    let comparisons = std::cell::Cell::new(0);
    let text = || (0..5000).rev().map(|letter| Counted(letter, &comparisons));
    assert_eq!(SuffixAutomaton::from_iter(text()).distinct_substrings(), 5000 * 5001 / 2);
    assert_eq!(Eertree::from_iter(text()).node_count(), 5001);
    assert!(comparisons.get() < 2 * 5000 * 60, "{} comparisons", comparisons.get());
}
