use super::*;

#[test]
fn a_graph_keeps_its_edges_in_order() {
    seeded(100, |random| {
        let (n, edges) = multigraph(random, 8, 0..9);
        let from = |edges: &Edges, vertex| {
            Vec::from_iter(
                edges.iter().filter(|edge| edge.0 == vertex).map(|edge| (edge.1, edge.2)),
            )
        };
        let graph = Graph::directed(n, &edges);
        for vertex in 0..n {
            assert!(graph.edges(vertex).eq(from(&edges, vertex)));
            assert!(Graph::undirected(n, &edges)
                .edges(vertex)
                .eq(from(&both_ways(&edges), vertex)));
            assert!(graph.clone().sorted().neighbours(vertex).eq(sorted(graph.neighbours(vertex))));
            let into = edges.iter().filter(|edge| edge.1 == vertex).map(|edge| (edge.0, edge.2));
            assert_eq!(sorted(graph.reversed().edges(vertex)), sorted(into));
        }
    });
}
