use super::*;

#[test]
fn spanning_forests() {
    seeded(200, |random| {
        let (n, edges) = multigraph(random, 5, -5..9);
        let whole = pieces(n, &edges);
        let weight = |forest: Edges| {
            (forest.len() == n - whole && pieces(n, &forest) == whole)
                .then(|| forest.iter().map(|edge| edge.2).sum::<i64>())
        };
        let least = (0..1 << edges.len())
            .filter_map(|mask| weight(picked(&edges, |index| mask >> index & 1 == 1)))
            .min();
        let (total, chosen) = spanning_forest(n, &edges);
        assert_eq!(Some(total), least);
        assert_eq!(weight(picked(&edges, |index| chosen.contains(&index))), least);
    });
}
