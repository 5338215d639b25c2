use super::*;

#[test]
fn the_condensed_graph_has_each_edge_between_groups_once() {
    seeded(300, |random| {
        let (n, edges) = multigraph(random, 8, 0..1);
        let graph = Graph::directed(n, &edges);
        let parts = strong_components(&graph);
        let mut expected = sorted(edges.iter().map(|edge| (parts.of(edge.0), parts.of(edge.1))));
        expected.retain(|(from, to)| from != to);
        expected.dedup();
        let small = &parts.condensed(&graph);
        let found = (0..parts.component_count())
            .flat_map(|from| small.neighbours(from).map(move |to| (from, to)));
        assert!(found.eq(expected));
    });
}
