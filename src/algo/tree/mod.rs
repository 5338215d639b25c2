//! Rooted trees, their decompositions, and forests that change.

// rico: read on demand
mod centroids;
mod diameter;
mod heavy_paths;
mod link_cut;
mod reroot; // rico: only with reroot
mod rooted;

pub use centroids::Centroids;
pub use link_cut::LinkCut;
pub use rooted::Tree;
