//! A crate as one tree: modules and includes inlined, `cfg` settled, tests and library docs gone.

mod attributes;
mod cfg;
mod context;
mod expander;
mod extent;
mod includes;
mod modules;
mod splice;
mod unfold;

pub use context::Part;
pub use expander::{expand, Stubs};
pub use modules::Folder;
