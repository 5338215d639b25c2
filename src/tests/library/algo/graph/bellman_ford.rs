use super::*;

#[test]
fn negative_weights() {
    seeded(800, |random| {
        let (n, edges) = multigraph(random, 8, -4..9);
        let (graph, sources) = (Graph::directed(n, &edges), values(random, 2, 0..n));
        let settles =
            |sources: &[usize]| walks(n, &edges, sources, n) == walks(n, &edges, sources, n + 1);
        let paths = bellman_ford(&graph, sources.clone());
        assert_eq!(paths.is_some(), settles(&sources));
        if let Some(paths) = paths {
            assert_paths(&paths, n, &edges, &sources);
        }
        let table = Vec::from_iter((0..n).map(|from| walks(n, &edges, &[from], n)));
        assert_eq!(floyd_warshall(&graph), settles(&Vec::from_iter(0..n)).then_some(table));
    });
}
