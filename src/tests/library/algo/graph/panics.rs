//! A call that makes no sense says why.

use super::headroom::complains;
use super::*;

#[test]
fn vertices_out_of_range() {
    let (beyond, edges) = ("index 3 is out of 0..3", [(0, 3, 1)]);
    let graph = Graph::directed(3, [(0, 1, 1)]);
    refuses(beyond, || Graph::directed(3, [(0, 3)]));
    refuses(beyond, || dijkstra(&Graph::directed(3, [(0, 1, 1)]), [3]));
    refuses(beyond, || bipartite_matching(9, 3, [(0, 3)]));
    refuses(beyond, || MaxFlow::new(3).add_edge(0, 3, 1));
    refuses(beyond, || arborescence(3, 0, edges));
    refuses(beyond, || arborescence(3, 3, [(0, 1, 1)]));
    refuses(beyond, || bellman_ford(&graph, [3]));
    refuses(beyond, || bipartite_edge_colouring(3, 3, edges));
    refuses(beyond, || bipartite_independent_set(3, 3, edges));
    refuses(beyond, || bipartite_vertex_cover(3, 3, edges));
    refuses(beyond, || BoundedFlow::new(3).add_free_edge(0, 3, 0..));
    refuses(beyond, || BoundedFlow::new(3).add_supply(3, 1));
    refuses(beyond, || BoundedFlow::new(3).greatest(0, 3));
    refuses(beyond, || breadth_first(&graph, [3]));
    refuses(beyond, || depth_first_order(&graph, [3]));
    refuses(beyond, || directed_euler_path(3, edges));
    refuses(beyond, || TwoSat::new(3).either((0, true), (3, true)));
    refuses(beyond, || connected_components(&graph).of(3));
    refuses(beyond, || Connectivity::new([0; 3]).add(3, 1));
    refuses(beyond, || Connectivity::new([0; 3]).ask(0, 3));
    refuses(beyond, || Connectivity::new([0; 3]).cut(3, 0));
    refuses(beyond, || Connectivity::new([0; 3]).link(0, 3));
    refuses(beyond, || count_spanning_trees::<Mod<7>>(3, edges));
    refuses(beyond, || dijkstra_by(&graph, [3], i64::from));
    refuses(beyond, || directed_cycle(3, edges));
    refuses(beyond, || directed_euler_path_from(3, [(0, 1)], 3));
    refuses(beyond, || dominators(&graph, 3));
    refuses(beyond, || Doubling::plain([0, 1, 2], 1).walk(3, 1));
    refuses(beyond, || Doubling::plain([0, 1, 3], 1).walk(0, 1));
    refuses(beyond, || edge_colouring(3, edges));
    refuses(beyond, || exact_cover(3, &[[3]]));
    refuses(beyond, || functional_cycles(&[0, 1, 3]));
    refuses(beyond, || global_min_cut(3, edges));
    refuses(beyond, || gomory_hu_tree(3, edges));
    refuses(beyond, || MinCostFlow::new(3).limit_vertex(3, 1));
    refuses(beyond, || ShortestWalks::new(&graph, 0, 3));
    refuses(beyond, || ShortestWalks::new(&graph, 3, 0));
    refuses(beyond, || stable_marriage(&[[3]], &[[0]; 3]));
    refuses(beyond, || steiner_tree(3, [(0, 1, 1)], &[0, 3]));
    refuses(beyond, || steiner_tree(3, [(0, 1, 1)], &[3]));
    refuses(beyond, || undirected_cycle(3, edges));
    refuses(beyond, || undirected_euler_path_from(3, [(0, 1)], 3));
    // The second node of a limited vertex is no vertex.
    let mut network = MaxFlow::new(3);
    network.limit_vertex(0, 1);
    refuses(beyond, || network.add_edge(0, 3, 1));
}

#[test]
fn weights_that_are_not_allowed() {
    let edges = [(0, 1, -1)];
    complains("a weight is negative", || global_min_cut(2, edges));
    complains("a weight is negative", || ShortestWalks::new(&Graph::directed(2, edges), 0, 1));
    complains("a weight is negative", || steiner_tree(2, edges, &[0, 1]));
    complains("a capacity is negative", || gomory_hu_tree(2, edges));
    complains("a capacity is negative", || MaxFlow::new(2).limit_vertex(0, -1));
    complains("a weight is NaN", || dense_spanning_tree(2, |_, _| f64::NAN));
    complains("a weight is NaN", || spanning_forest(2, [(0, 1, f64::NAN), (0, 1, 1.0)]));
    complains("a cost is i64::MIN", || MinCostFlow::new(2).add_edge(0, 1, 1, i64::MIN));
    complains("a sum does not fit 128 bits", || assignment(&[[i128::MAX]]));
}

#[test]
fn broken_constraints() {
    refuses("a weight is negative", || dijkstra(&Graph::directed(2, [(0, 1, -1)]), [0]));
    refuses("a weight is neither 0 nor 1", || zero_one_bfs(&Graph::directed(2, [(0, 1, 2)]), [0]));
    refuses("the source is the sink", || MinCostFlow::new(1).send(0, 0));
    complains("the rows differ in length", || assignment(&[vec![1, 2], vec![1]]));
    complains("there are more rows than columns", || assignment(&[[1], [2]]));
    complains("the range has no lower end", || BoundedFlow::new(2).add_free_edge(0, 1, ..5));
    complains("the range is empty", || BoundedFlow::new(2).add_free_edge(0, 1, 5..5));
    complains("the source is the sink", || BoundedFlow::new(2).greatest(1, 1));
    complains("the limit is negative", || MinCostFlow::new(2).send_up_to(0, 1, -1));
    complains("more than it was built for", || Doubling::plain([0], 3).walk(0, 4));
    complains("a loop, or a repeated edge", || edge_colouring(2, [(0, 1), (1, 0)]));
    complains("set 0 has 1 twice", || exact_cover(2, &[[1, 1]]));
    complains("over 24 vertices", || least_colouring(&Graph::directed(25, [(0, 1)])));
    complains("over 24 terminals", || steiner_tree(1, [(0, 0, 1)], &[0; 25]));
    let mut network = MaxFlow::new(2);
    complains("call send first", || network.min_cut(0));
    network.send(0, 1);
    complains("call send first", || network.min_cut(1));
    network.add_edge(0, 1, 1);
    complains("call send first", || network.cut_edges(0));
    complains("before any flow is sent", || network.limit_vertex(0, 1));
}
