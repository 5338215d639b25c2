//! The support program of the family `trees`. `kit` explains its commands.

#[path = "../kit/mod.rs"]
mod kit;

mod carrying;
mod changing_sums;
mod forest;
mod rooted;
mod shapes;

kit::problems! {
    boj11438,
    cartesian_tree,
    dynamic_tree_vertex_add_path_sum,
    dynamic_tree_vertex_add_subtree_sum,
    dynamic_tree_vertex_set_path_composite,
    frequency_table_of_tree_distance,
    jump_on_tree,
    lca,
    point_set_tree_path_composite_sum_fixed_root,
    rooted_tree_isomorphism_classification,
    tree_diameter,
    tree_path_composite_sum,
    vertex_add_path_sum,
    vertex_add_subtree_sum,
    vertex_set_path_composite,
}
