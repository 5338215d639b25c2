//! Shortest paths and orders, against walks of every length.

use crate::algo::*;
use ricochet::algo::*;

fn assert_paths(paths: &Paths<i64>, n: usize, edges: &Edges, sources: &[usize]) {
    for (vertex, best) in walks(n, edges, sources, n).into_iter().enumerate() {
        assert_eq!((paths.distance(vertex), paths.to(vertex).is_some()), (best, best.is_some()));
        let Some(path) = paths.to(vertex) else { continue };
        let weight = |pair: &[usize]| {
            edges.iter().filter(|edge| [edge.0, edge.1] == pair).map(|edge| edge.2).min()
        };
        assert_eq!(path.windows(2).map(weight).sum::<Option<i64>>(), best);
        assert!(sources.contains(&path[0]) && path.last() == Some(&vertex));
        assert!(sorted(path).windows(2).all(|pair| pair[0] != pair[1]));
    }
}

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
        assert_eq!(
            (depth_first_order(&graph, [0, n - 1]), breadth_first_order(&graph, [0, 0])),
            (deep, wide)
        );
    });
}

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

#[test]
fn a_long_line_needs_no_stack_and_no_vertices_are_no_trouble() {
    for n in [0usize, 200_000] {
        let edges = Vec::from_iter((1..n).map(|to| (to - 1, to)));
        let graph = Graph::directed(n, &edges);
        assert_eq!(strong_components(&graph).total(), n);
        assert_eq!(depth_first_order(&graph, 0..n).len(), n);
        assert_eq!(topological_order(&graph).unwrap().len(), n);
        assert_eq!(Cuts::new(n, &edges).bridges().len(), edges.len());
        assert_eq!(undirected_euler_path(n, &edges).unwrap().vertices.len(), n);
        assert_eq!(bipartite_matching(n, n, &edges).len(), edges.len());
    }
}
