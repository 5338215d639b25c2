use super::*;

#[test]
fn strong_components_in_order() {
    seeded(500, |random| {
        let (n, edges) = multigraph(random, 12, 0..1);
        let parts = strong_components(&Graph::directed(n, &edges));
        assert_parts(&parts, &closure(n, &edges));
        assert!(edges.iter().all(|edge| parts.of(edge.0) <= parts.of(edge.1)));
    });
}
