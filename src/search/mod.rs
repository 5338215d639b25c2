//! Shortest ways between states of any type, with no graph built.
//!
//! ```
//! use ricochet::search::Bfs;
//!
//! // From 1 to 10, by doubling or adding one.
//! let search = Bfs::hashed().spread([1], |&n, push| {
//!     push(2 * n);
//!     push(n + 1);
//! });
//! assert_eq!(search.path_to(|&n| n == 10), Some((vec![1, 2, 4, 5, 10], 4)));
//! ```

mod astar;
mod bfs;
pub(crate) mod distances;
mod hash;
pub(crate) mod visits;
mod zero_one;

pub use astar::a_star;
pub use bfs::Bfs;
pub use hash::{FastHasher, FastMap, FastSet};
pub use visits::Visits;
