use super::*;

#[test]
fn orders_of_visits() {
    fn enter(graph: &Graph<i64>, vertex: usize, order: &mut Vec<usize>) {
        if !order.contains(&vertex) {
            order.push(vertex);
            for to in graph.neighbours(vertex) {
                enter(graph, to, order);
            }
        }
    }
    seeded(300, |random| {
        let (n, edges) = multigraph(random, 10, 0..1);
        let graph = Graph::undirected(n, &edges);
        let (mut deep, mut wide) = (Vec::new(), vec![0]);
        enter(&graph, 0, &mut deep);
        enter(&graph, n - 1, &mut deep);
        while let Some(new) =
            wide.iter().flat_map(|&from| graph.neighbours(from)).find(|to| !wide.contains(to))
        {
            wide.push(new);
        }
        assert_eq!(depth_first_order(&graph, [0, n - 1]), deep);
        assert_eq!(breadth_first_order(&graph, [0, 0]), wide);
    });
}

#[test]
fn a_long_line_needs_no_stack_and_no_vertices_are_no_trouble() {
    for n in [0usize, 200_000] {
        let edges = Vec::from_iter((1..n).map(|to| (to - 1, to)));
        let graph = Graph::directed(n, &edges);
        assert_eq!(strong_components(&graph).component_count(), n);
        assert_eq!(depth_first_order(&graph, 0..n).len(), n);
        assert_eq!(topological_order(&graph).unwrap().len(), n);
        assert_eq!(Cuts::new(n, &edges).bridges().len(), edges.len());
        assert_eq!(undirected_euler_path(n, &edges).unwrap().vertices.len(), n);
        assert_eq!(bipartite_matching(n, n, &edges).len(), edges.len());
    }
}
