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
