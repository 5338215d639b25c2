//! Fewest moves between states of any type.
//!
//! ```
//! use ricochet::search::Bfs;
//!
//! // From 1 to 10, by doubling or adding one.
//! let path = Bfs::hashed().path(1, |&n| [n * 2, n + 1], |&n| n == 10);
//! assert_eq!(path.unwrap(), [1, 2, 4, 5, 10]);
//! ```

mod astar;
mod bfs;
mod hash;
mod visited;

pub use astar::a_star;
pub use bfs::Bfs;
pub use hash::{FastHasher, FastMap, FastSet};
pub use visited::{Dense, Hashed, Visited};
