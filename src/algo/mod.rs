//! Data structures and algorithms. Each name is in its subject's module, here, and in the [`prelude`].
//!
//! ```
//! use ricochet::algo::prelude::*;
//!
//! let roads = Graph::undirected(3, [(0, 1, 4), (1, 2, 1), (0, 2, 9)]);
//! assert_eq!(dijkstra(&roads, [0]).distance(2), Some(5));
//! ```
//!
//! Indices count from 0, and a range may be written in any syntax. An index out of range or a
//! reversed range panics, at the caller's line. `docs/algorithms.md` has the other conventions, and
//! the limits.

// An index is the plainer way to walk several tables at once.
#![allow(clippy::needless_range_loop)]

pub mod algebra;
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

pub use algebra::*;
pub use dp::*;
pub use everyday::*;
pub use geometry::*;
pub use graph::*;
pub use math::*;
pub use numeric::*;
pub use poly::*;
pub use sequences::*;
pub use string::*;
pub use structures::*;
pub use tree::*;
