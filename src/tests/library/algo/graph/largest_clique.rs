use super::*;

#[test]
fn largest_and_maximal_sets() {
    seeded(100, |random| {
        let (n, edges) = dense_graph(random);
        let graph = Graph::directed(n, &edges);
        for (found, are_joined) in
            [(largest_clique(&graph), true), (largest_independent_set(&graph), false)]
        {
            assert!(is_clique(&edges, &found, are_joined) && all_differ(&found));
            assert!(!subsets(n)
                .any(|set| set.len() > found.len() && is_clique(&edges, &set, are_joined)));
        }
        let can_join = |set: &[usize], new| {
            !set.contains(&new) && set.iter().all(|&old| is_adjacent(&edges, old, new))
        };
        let expected = subsets(n)
            .filter(|set| is_clique(&edges, set, true) && !(0..n).any(|new| can_join(set, new)));
        let mut found = Vec::new();
        each_maximal_clique(&graph, |clique| found.push(sorted(clique.to_vec())));
        assert_eq!(sorted(found), sorted(expected));
    });
}
