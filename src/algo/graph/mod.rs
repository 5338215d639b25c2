//! Paths, orders, components, matchings and flows.
//!
//! A routine that answers with vertices takes a [`Graph`]. One that answers with edges takes the
//! vertex count and the list of edges, and gives indices into that list. Loops and parallel edges are
//! allowed, but in [`edge_colouring`]. Only an answer has to fit the weights' type, and one that does not panics.
//! In complexities, n counts the vertices and m the edges.

mod adjacency;
mod arborescence;
mod assignment;
mod balance;
mod bellman_ford;
mod bipartite_colouring;
mod blossom;
mod bounded_flow;
mod cheapest_paths;
mod circulation;
mod cliques;
mod colouring;
mod components;
mod connected;
mod connectivity;
mod cuts;
mod cycles;
mod dijkstra;
mod dinic;
mod dominators;
mod edge;
mod edge_colouring;
mod euler;
mod exact_cover;
mod expiring_forest;
mod floyd_warshall;
mod functional;
pub(super) mod headroom;
mod independent_set;
mod largest_clique;
mod lazy_heaps;
mod matching;
mod matrix_tree;
mod max_flow;
mod min_cost_flow;
mod min_cuts;
mod network;
mod paths;
mod prim;
mod radix_heap;
mod shortest_walks;
mod spanning;
mod stable_marriage;
mod steiner;
mod strong;
mod topological;
mod traversal;
mod two_sat;
mod vertex_cover;

pub use adjacency::Graph;
pub use arborescence::arborescence;
pub use assignment::assignment;
pub use bellman_ford::bellman_ford;
pub use bipartite_colouring::bipartite_edge_colouring;
pub use blossom::general_matching;
pub use bounded_flow::{BoundedFlow, CheapestFlow};
pub use cliques::{each_clique, each_triangle};
pub use colouring::least_colouring;
pub use components::Components;
pub use connected::{connected_components, two_colouring};
pub use connectivity::{Connection, Connectivity};
pub use cuts::Cuts;
pub use cycles::{directed_cycle, undirected_cycle};
pub use dijkstra::{dijkstra, dijkstra_by};
pub use dominators::dominators;
pub(super) use edge::checked_edge;
use edge::numbered;
pub use edge::Edge;
pub use edge_colouring::edge_colouring;
pub use euler::{
    directed_euler_path, directed_euler_path_from, undirected_euler_path,
    undirected_euler_path_from, Trail,
};
pub use exact_cover::exact_cover;
pub use floyd_warshall::floyd_warshall;
pub use functional::{functional_cycles, Doubling};
pub use largest_clique::{each_maximal_clique, largest_clique, largest_independent_set};
pub use matching::bipartite_matching;
pub use matrix_tree::count_spanning_trees;
pub use max_flow::MaxFlow;
pub use min_cost_flow::MinCostFlow;
pub use min_cuts::{global_min_cut, gomory_hu_tree};
pub use paths::Paths;
pub use prim::dense_spanning_tree;
pub(crate) use radix_heap::RadixHeap;
pub use shortest_walks::ShortestWalks;
pub use spanning::spanning_forest;
pub use stable_marriage::stable_marriage;
pub use steiner::steiner_tree;
pub use strong::strong_components;
pub use topological::{least_topological_order, topological_order};
pub use traversal::{breadth_first, breadth_first_order, depth_first_order, zero_one_bfs};
pub use two_sat::TwoSat;
pub use vertex_cover::{bipartite_independent_set, bipartite_vertex_cover};

/// No vertex, or no edge.
const NONE: u32 = u32::MAX;
