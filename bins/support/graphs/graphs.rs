//! The support program of the family `graphs`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod cliques;
mod cycles;
mod detours;
mod groups;
mod naive;
mod nearest;
mod sets;
mod shapes;
mod trails;

kit::problems! {
    assignment,
    biconnected_components,
    bipartite_edge_coloring,
    bipartitematching,
    boj11404,
    boj11408,
    boj11657,
    boj1753,
    boj2252,
    boj6086,
    chromatic_number,
    counting_spanning_tree_undirected,
    cycle_detection,
    cycle_detection_undirected,
    directedmst,
    dominatortree,
    dynamic_graph_vertex_add_component_sum,
    enumerate_cliques,
    enumerate_triangles,
    eulerian_trail_directed,
    eulerian_trail_undirected,
    general_matching,
    k_shortest_walk,
    maximum_independent_set,
    min_cost_b_flow,
    minimum_spanning_tree,
    minimum_steiner_tree,
    scc,
    shortest_path,
    two_edge_connected_components,
    two_sat,
}
