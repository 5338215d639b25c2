//! Data structures and algorithms: a module for each subject, and every name again in [`prelude`].
//!
//! ```
//! use ricochet::algo::prelude::*;
//!
//! let roads = Graph::undirected(3, [(0, 1, 4), (1, 2, 1), (0, 2, 9)]);
//! assert_eq!(dijkstra(&roads, [0]).distance(2), Some(5));
//! ```
//!
//! Indices count from 0, and a range may be written in any syntax. An index out of range or a
//! reversed range panics, at the caller's line. Nothing recurses more than logarithmically deep.
//! Lengths and vertex counts are below 2³¹, and a sum must fit the type of its terms.

// An index is the plainer way to walk several tables at once.
#![allow(clippy::needless_range_loop)]

mod algebra;
mod bounds;
pub mod dp;
pub mod everyday;
pub mod geometry;
pub mod graph;
pub mod math;
pub mod numeric;
pub mod poly;
pub mod prelude;
pub mod sequences;
pub mod string;
pub mod structures;
pub mod tree;

// This list is frozen. Solutions import it by a glob, beside globs of their own, so a new name here
// could make one of theirs ambiguous.
pub use algebra::{Additive, Number};
pub use geometry::{
    closest_pair, compare_angles, convex_hull, doubled_area, farthest_pair, intersection,
    locate_in_convex, locate_in_polygon, on_segment, segments_intersect, sort_by_angle, turn,
    Intersection, Location, Point, Turn,
};
pub use graph::{
    assignment, bellman_ford, bipartite_matching, breadth_first, breadth_first_order,
    depth_first_order, dijkstra, directed_euler_path, floyd_warshall, least_topological_order,
    spanning_forest, strong_components, topological_order, undirected_euler_path, zero_one_bfs,
    Components, Cuts, Distance, Edge, Graph, MaxFlow, MinCostFlow, Paths, Trail, TwoSat,
};
pub use math::{
    berlekamp_massey, binomial, convolve, convolve_exact, crt, divisors, extended_gcd, factorize,
    floor_sum, gcd, inverse_mod, is_prime, kth_term, lcm, moebius, phi, pow_mod, prime_powers,
    primes_in, BigInt, Binomials, DynMod, Field, Matrix, Mod, ParseBigIntError, Scalar, Sieve,
    Solutions,
};
pub use sequences::{
    argmin, argmin_real, first_true, first_true_real, last_true, longest_increasing,
    longest_non_decreasing, mo, ranks, window_maxima, window_minima, Compressed, MoStep,
};
pub use string::{
    lcp_array, occurrences, palindromes, prefix_function, suffix_array, suffix_array_of,
    z_function, AhoCorasick, Fingerprint, RollingHash, Trie,
};
pub use structures::{
    BitSet, Dsu, Fenwick, LazyTree, LiChao, Multiset, PersistentTree, PrefixSums, PrefixSums2d,
    SegmentTree, SparseTable, Treap, WaveletMatrix,
};
pub use tree::{Centroids, LinkCut, Tree};
