//! Rooted trees, their decompositions, and forests that change.

mod ancestors;
mod centroids;
mod diameter;
mod dynamic_dp;
mod heaviest_edge;
mod heavy_paths;
mod link_cut;
mod path_sums;
mod path_tree;
mod reroot;
mod rooted;
mod shapes;
mod splay_paths;
mod totals;
mod virtual_tree;
mod walks;

pub use centroids::Centroids;
pub use dynamic_dp::{DynamicDp, TreeDp};
pub use link_cut::LinkCut;
pub use path_sums::PathSums;
pub use path_tree::PathTree;
pub use rooted::Tree;
pub use shapes::TreeShapes;
pub use totals::SubtreeSums;
pub use walks::TreeStep;
