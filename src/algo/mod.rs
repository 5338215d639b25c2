//! Data structures and algorithms: a module for each subject, and every name again here at the top.
//!
//! ```
//! use ricochet::algo::{dijkstra, Graph};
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

mod bounds;
pub mod geometry;
pub mod graph;
pub mod math;
mod number;
pub mod sequences;
pub mod string;
pub mod structures;
pub mod tree;

pub use geometry::*;
pub use graph::*;
pub use math::*;
pub use number::{Additive, Number};
pub use sequences::*;
pub use string::*;
pub use structures::*;
pub use tree::*;
