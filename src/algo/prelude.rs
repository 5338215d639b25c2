//! Every name that a solution may want: `use ricochet::algo::prelude::*;`.
//!
//! It grows with the library. An item that a solution defines or imports by name wins over one from here.

pub use super::geometry::*;
pub use super::graph::*;
pub use super::math::*;
pub use super::sequences::*;
pub use super::string::*;
pub use super::structures::*;
pub use super::tree::*;
pub use crate::io::*;
