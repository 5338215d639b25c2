use super::*;

#[test]
fn pieces_and_sides() {
    seeded(400, |random| {
        let (n, edges) = multigraph(random, 7, 0..1);
        let (graph, reach) = (Graph::undirected(n, &edges), closure(n, &both_ways(&edges)));
        let pieces = connected_components(&graph);
        assert!((0..n).all(|a| (0..n).all(|b| reach[a][b] == (pieces.of(a) == pieces.of(b)))));
        assert!(pieces.groups().iter().all(|group| !group.is_empty()));
        let is_split =
            |side: &dyn Fn(usize) -> bool| edges.iter().all(|edge| side(edge.0) != side(edge.1));
        match two_colouring(&graph) {
            Some(sides) => assert!(is_split(&|vertex| sides[vertex])),
            None => assert!((0..1 << n).all(|mask| !is_split(&|vertex| mask >> vertex & 1 == 1))),
        }
    });
}

#[test]
fn directions_are_ignored() {
    seeded(200, |random| {
        let (n, edges) = multigraph(random, 8, 0..1);
        let (one_way, two_way) = (Graph::directed(n, &edges), Graph::undirected(n, &edges));
        assert_eq!(
            connected_components(&one_way).groups(),
            connected_components(&two_way).groups()
        );
        assert_eq!(two_colouring(&one_way), two_colouring(&two_way));
    });
}
