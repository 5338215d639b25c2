use super::*;

#[test]
fn a_detour_may_overflow_where_every_distance_fits() {
    let line = Graph::undirected(3, [(0, 1, 1_000_000_000i32), (1, 2, 1_000_000_000)]);
    assert_eq!(dijkstra(&line, [0]).distance(1), Some(1_000_000_000));
    assert_eq!(floyd_warshall(&line).unwrap()[0][1], Some(1_000_000_000));
}
