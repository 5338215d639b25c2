//! A call that makes no sense says why.

use super::*;

#[test]
fn indices_out_of_range() {
    let beyond = "index 3 is out of 0..3";
    refuses(beyond, || Graph::directed(3, [(0, 3)]));
    refuses(beyond, || dijkstra(&Graph::directed(3, [(0, 1, 1)]), [3]));
    refuses(beyond, || bipartite_matching(9, 3, [(0, 3)]));
    refuses(beyond, || MaxFlow::new(3).add_edge(0, 3, 1));
}

#[test]
fn broken_constraints() {
    refuses("a weight is negative", || dijkstra(&Graph::directed(2, [(0, 1, -1)]), [0]));
    refuses("a weight is neither 0 nor 1", || zero_one_bfs(&Graph::directed(2, [(0, 1, 2)]), [0]));
    refuses("the source is the sink", || MinCostFlow::new(1).send(0, 0));
}
