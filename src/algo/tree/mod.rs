//! Rooted trees, their decompositions, and forests that change.

// rico: read on demand
mod ancestors; // rico: only with Tree
mod centroids;
mod diameter; // rico: only with diameter weighted_diameter
mod dynamic_dp;
mod heaviest_edge; // rico: only with heaviest_edge lightest_edge
mod heavy_paths; // rico: only with Tree
mod link_cut;
mod path_sums;
mod path_tree;
mod reroot; // rico: only with reroot
mod rooted;
mod shapes;
mod splay_paths;
mod totals;
mod virtual_tree; // rico: only with virtual_tree
mod walks; // rico: only with small_to_large mo_on_paths

pub use centroids::Centroids;
pub use dynamic_dp::{DynamicDp, TreeDp};
pub use link_cut::LinkCut;
pub use path_sums::PathSums;
pub use path_tree::PathTree;
pub use rooted::Tree;
pub use shapes::TreeShapes;
pub use totals::SubtreeSums;
pub use walks::TreeStep;
