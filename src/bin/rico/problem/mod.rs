//! A problem: its id, its solution's header, its judge and its cases.

pub mod cases;
mod comparison;
mod finder;
mod header;
mod located;
pub mod pages;
mod settings;
pub mod sites;
mod support;

pub use comparison::{Comparison, Likeness, Spacing, Tolerance};
pub use finder::Finder;
pub use located::{Located, Problem};
pub use settings::Header;
pub use support::{Role, Support};
