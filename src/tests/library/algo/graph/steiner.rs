use super::*;

#[test]
fn no_set_of_edges_joins_the_terminals_more_cheaply() {
    seeded(120, |random| {
        let n = random.range(1..7usize);
        let edges = Vec::from_iter(
            (0..7).map(|_| (random.range(0..n), random.range(0..n), random.range(0..5))),
        );
        let terminals = values(random, 4, 0..n);
        let weight = |set: &[usize]| {
            let tree = picked(&edges, |index| set.contains(&index));
            let reached = walks(n, &both_ways(&tree), &terminals[..terminals.len().min(1)], n);
            terminals
                .iter()
                .all(|&at| reached[at].is_some())
                .then(|| tree.iter().map(|edge| edge.2).sum::<i64>())
        };
        let least = subsets(7).filter_map(|set| weight(&set)).min();
        let found = steiner_tree(n, &edges, &terminals);
        assert_eq!(found.as_ref().map(|found| found.0), least);
        assert_eq!(found.and_then(|found| weight(&found.1)), least);
    });
}
