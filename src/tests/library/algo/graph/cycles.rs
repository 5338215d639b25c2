use super::*;

#[test]
fn a_cycle_is_found_where_there_is_one() {
    seeded(300, |random| {
        let (n, edges) = multigraph(random, 9, 0..1);
        let edges = picked(&edges, |index| index % 2 == 0);
        let reach = closure(n, &edges);
        let found = [directed_cycle(n, &edges), undirected_cycle(n, &edges)];
        assert_eq!(found[0].is_some(), edges.iter().any(|edge| reach[edge.1][edge.0]));
        assert_eq!(found[1].is_some(), edges.len() + pieces(n, &edges) > n);
        for (cycle, either_way) in found.into_iter().zip([false, true]) {
            let Some(cycle) = cycle else { continue };
            assert!(
                cycle.is_circuit() && all_differ(&cycle.edges) && all_differ(&cycle.vertices[1..])
            );
            assert_eq!(cycle.vertices.len(), cycle.edges.len() + 1);
            for (pair, &edge) in cycle.vertices.windows(2).zip(&cycle.edges) {
                let (a, b, _) = edges[edge];
                assert!(pair == [a, b] || either_way && pair == [b, a]);
            }
        }
    });
}
