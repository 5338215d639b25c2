//! Every name that a solution may want: `use ricochet::algo::prelude::*;`.
//!
//! It grows with the library. An item that a solution defines or imports by name wins over one from here.

// Not `super::*`, whose modules would clash with a `graph` or a `math` of the user's own.
pub use super::algebra::*;
pub use super::dp::*;
pub use super::everyday::*;
pub use super::geometry::*;
pub use super::graph::*;
pub use super::math::*;
pub use super::numeric::*;
pub use super::poly::*;
pub use super::sequences::*;
pub use super::string::*;
pub use super::structures::*;
pub use super::tree::*;
pub use crate::grid::*;
pub use crate::io::*;
pub use crate::random::Random;
pub use crate::search::*;
