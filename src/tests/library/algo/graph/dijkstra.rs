use super::*;

#[test]
fn weights_from_zero_up() {
    seeded(600, |random| {
        let top = *random.pick(&[2, 9, 1 << 40]);
        let (n, edges) = multigraph(random, 14, 0..top);
        let (graph, sources) = (Graph::directed(n, &edges), values(random, 3, 0..n));
        let paths = dijkstra(&graph, sources.clone());
        assert_paths(&paths, n, &edges, &sources);
        if top == 2 {
            assert_paths(&zero_one_bfs(&graph, sources.clone()), n, &edges, &sources);
        }
        let quarters =
            Graph::directed(n, edges.iter().map(|&(a, b, weight)| (a, b, weight as f64 / 4.0)));
        let (real, hops) =
            (dijkstra(&quarters, sources.clone()), breadth_first(&graph, sources.clone()));
        let fewest =
            walks(n, &Vec::from_iter(edges.iter().map(|&(a, b, _)| (a, b, 1))), &sources, n);
        for (vertex, fewest) in fewest.into_iter().enumerate() {
            assert_eq!(
                real.distance(vertex),
                paths.distance(vertex).map(|distance| distance as f64 / 4.0)
            );
            assert_eq!(hops.distance(vertex), fewest.map(|count| count as usize));
        }
    });
}

#[test]
fn narrow_weights_make_wide_distances() {
    seeded(200, |random| {
        let (n, edges) = multigraph(random, 14, 1 << 31..1 << 32);
        let graph = Graph::directed(n, edges.iter().map(|&(a, b, weight)| (a, b, weight as u32)));
        let sources = values(random, 3, 0..n);
        assert_paths(&dijkstra_by(&graph, sources.clone(), i64::from), n, &edges, &sources);
    });
}
