//! Paths, orders, components, matchings and flows.
//!
//! A routine that answers with vertices takes a [`Graph`]. One that answers with edges takes the
//! vertex count and the list of edges, and gives indices into that list. Loops and parallel edges are
//! always allowed. In complexities, n counts the vertices and m the edges.

// rico: read on demand
mod adjacency;
mod assignment;
mod bellman_ford;
mod circulation;
mod components;
mod connected;
mod cuts;
mod dijkstra;
mod edge;
mod euler;
mod floyd_warshall;
mod functional;
mod matching;
mod max_flow;
mod min_cost_flow;
mod network;
mod paths;
mod radix_heap;
mod spanning;
mod states;
mod strong;
mod topological;
mod traversal;
mod two_sat;
mod weight;

pub use adjacency::Graph;
pub use assignment::assignment;
pub use bellman_ford::bellman_ford;
pub use components::Components;
pub use connected::{connected_components, two_colouring};
pub use cuts::Cuts;
pub use dijkstra::dijkstra;
pub(super) use edge::checked_edge;
pub use edge::Edge;
pub use euler::{
    directed_euler_path, directed_euler_path_from, undirected_euler_path,
    undirected_euler_path_from, Trail,
};
pub use floyd_warshall::floyd_warshall;
pub use functional::{functional_cycles, Doubling};
pub use matching::bipartite_matching;
pub use max_flow::MaxFlow;
pub use min_cost_flow::MinCostFlow;
pub use paths::Paths;
pub(crate) use radix_heap::RadixHeap;
pub use spanning::spanning_forest;
pub use states::{Numbering, States};
pub use strong::strong_components;
pub use topological::{least_topological_order, topological_order};
pub use traversal::{breadth_first, breadth_first_order, depth_first_order, zero_one_bfs};
pub use two_sat::TwoSat;
pub use weight::{Distance, PathWeight};

/// No vertex, or no edge.
const NONE: u32 = u32::MAX;
