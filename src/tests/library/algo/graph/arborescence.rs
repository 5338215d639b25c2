use super::*;

#[test]
fn no_set_of_edges_reaches_all_more_cheaply() {
    seeded(200, |random| {
        let n = random.range(1..6usize);
        let edges = Vec::from_iter(
            (0..9).map(|_| (random.range(0..n), random.range(0..n), random.range(-5..9))),
        );
        let root = random.range(0..n);
        let weight = |set: &[usize]| {
            let tree = picked(&edges, |index| set.contains(&index));
            walks(n, &tree, &[root], n)
                .iter()
                .all(Option::is_some)
                .then(|| tree.iter().map(|edge| edge.2).sum::<i64>())
        };
        let least =
            subsets(9).filter(|set| set.len() == n - 1).filter_map(|set| weight(&set)).min();
        let found = arborescence(n, root, &edges);
        assert_eq!(found.as_ref().map(|found| found.0), least);
        assert_eq!(
            found.and_then(|found| weight(&found.1).filter(|_| found.1.len() == n - 1)),
            least
        );
    });
}
