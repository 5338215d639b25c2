use super::*;

#[test]
fn topological_orders() {
    seeded(800, |random| {
        let (n, mut edges) = multigraph(random, 9, 0..1);
        edges.truncate(n);
        let mut least = Vec::new();
        while let Some(next) = (0..n).find(|to| {
            !least.contains(to) && edges.iter().all(|edge| edge.1 != *to || least.contains(&edge.0))
        }) {
            least.push(next);
        }
        let graph = Graph::directed(n, &edges);
        assert_eq!(topological_order(&graph).is_some(), least.len() == n);
        if let Some(order) = topological_order(&graph) {
            let place = |vertex| order.iter().position(|&other| other == vertex).unwrap();
            assert!(order.len() == n && edges.iter().all(|edge| place(edge.0) < place(edge.1)));
        }
        assert_eq!(least_topological_order(&graph), (least.len() == n).then_some(least));
    });
}
